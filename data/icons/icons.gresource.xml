<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia/icons/scalable/apps">
    <file>io.github.rithmomachia.Rithmomachia.svg</file>
  </gresource>
</gresources>
