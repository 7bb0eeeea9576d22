<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: they hold each click back, and a key sent just after it can arrive first. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
