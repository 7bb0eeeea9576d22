<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-sdk">
    <comment>SadMan Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="application/x-sudoku-sdm">
    <comment>Sudoku collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdm"/>
  </mime-type>
  <mime-type type="application/x-sudoku-sdx">
    <comment>SudoCue puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-sudoku-ss">
    <comment>Simple Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <!-- Scheme programs have this ending too, and keep the first claim to it. -->
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
