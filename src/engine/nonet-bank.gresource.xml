<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/nonet/Nonet/practice">
    <file>bank.txt</file>
  </gresource>
</gresources>
