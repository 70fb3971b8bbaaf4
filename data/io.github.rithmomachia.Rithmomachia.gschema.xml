<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are AdwColorScheme's. -->
  <enum id="io.github.rithmomachia.Rithmomachia.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>

  <schema id="io.github.rithmomachia.Rithmomachia" path="/io/github/rithmomachia/Rithmomachia/">
    <key name="variant" type="s">
      <default>'standard'</default>
      <summary>The variant for new games</summary>
    </key>
    <key name="custom-rules" type="s">
      <default>''</default>
      <summary>The custom variant that has no name yet, as the text of a .rith file</summary>
    </key>
    <key name="layout" type="s">
      <default>''</default>
      <summary>The layout for new games; empty for the variant’s own</summary>
    </key>
    <key name="victory" type="s">
      <default>''</default>
      <summary>The victory that new games are played for; empty for the variant’s own</summary>
    </key>
    <key name="white-name" type="s">
      <default>''</default>
      <summary>The name of White’s player in new games</summary>
    </key>
    <key name="black-name" type="s">
      <default>''</default>
      <summary>The name of Black’s player in new games</summary>
    </key>
    <key name="white-level" type="u">
      <range min="0" max="5"/>
      <default>0</default>
      <summary>The computer’s level as White in new games; 0 for a person</summary>
    </key>
    <key name="black-level" type="u">
      <range min="0" max="5"/>
      <default>0</default>
      <summary>The computer’s level as Black in new games; 0 for a person</summary>
    </key>
    <key name="time-control" type="s">
      <default>''</default>
      <summary>The clocks of new games in seconds, such as 600+5; empty for none</summary>
    </key>

    <key name="color-scheme" enum="io.github.rithmomachia.Rithmomachia.ColorScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the desktop is</summary>
    </key>
    <key name="piece-set" type="s">
      <default>'wood'</default>
      <summary>The board and its pieces</summary>
    </key>
    <key name="coordinates" type="b">
      <default>true</default>
      <summary>Whether ranks and files are labelled</summary>
    </key>
    <key name="roman-numerals" type="b">
      <default>false</default>
      <summary>Whether pieces bear Roman numerals</summary>
    </key>
    <key name="sounds" type="b">
      <default>false</default>
      <summary>Whether a move, a capture and the end of a game make a sound</summary>
    </key>

    <key name="show-targets" type="b">
      <default>true</default>
      <summary>Whether the squares that a piece can go to are marked</summary>
    </key>
    <key name="show-captures" type="b">
      <default>true</default>
      <summary>Whether a move’s captures are shown before it is made</summary>
    </key>
    <key name="show-progressions" type="b">
      <default>true</default>
      <summary>Whether the sidebar shows progressions and the way to each victory</summary>
    </key>
    <key name="show-endangered" type="b">
      <default>false</default>
      <summary>Whether pieces that the enemy can capture next move are marked</summary>
    </key>
    <key name="work-it-out" type="b">
      <default>false</default>
      <summary>Whether players are asked for the arithmetic of their captures and victories</summary>
    </key>
    <key name="find-the-victim" type="b">
      <default>false</default>
      <summary>Whether Work It Out also asks which pieces a move strikes</summary>
    </key>

    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the welcome has been answered or dismissed</summary>
    </key>
    <key name="lessons-done" type="as">
      <default>[]</default>
      <summary>The lessons that are finished</summary>
    </key>
    <key name="puzzles-solved" type="as">
      <default>[]</default>
      <summary>The puzzles that are solved</summary>
    </key>

    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>The width and height of the last window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window was maximized</summary>
    </key>
  </schema>
</schemalist>
