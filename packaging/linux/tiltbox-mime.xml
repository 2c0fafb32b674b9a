<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiltbox">
    <comment>Tiltbox document</comment>
    <comment xml:lang="ko">Tiltbox 문서</comment>
    <sub-class-of type="application/json"/>
    <icon name="tiltbox"/>
    <glob pattern="*.tiltbox"/>
  </mime-type>
</mime-info>
