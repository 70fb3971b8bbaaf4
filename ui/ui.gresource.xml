<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rithmomachia/Rithmomachia">
    <file>style.css</file>
  </gresource>
</gresources>
