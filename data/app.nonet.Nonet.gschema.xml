<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="nonet">
  <schema id="app.nonet.Nonet" path="/app/nonet/Nonet/">
  </schema>
</schemalist>
