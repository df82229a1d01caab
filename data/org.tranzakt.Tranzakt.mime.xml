<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tranzakt+xml">
    <comment>Tranzakt model</comment>
    <comment xml:lang="ru">Модель Tranzakt</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.tranzakt.Tranzakt"/>
    <glob pattern="*.trz"/>
  </mime-type>
</mime-info>
