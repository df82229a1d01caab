<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The application loads every style sheet in css/, and finds icons in icons/. -->
  <gresource prefix="/org/tranzakt/Tranzakt">
    <!-- The window -->
    <file>css/window.css</file>
    <file>editor-page.ui</file>
    <!-- The canvas and palette -->

    <!-- The inspector -->

    <!-- The bottom panel -->

    <!-- The import page -->

  </gresource>
</gresources>
