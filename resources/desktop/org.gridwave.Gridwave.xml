<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwave">
    <comment>Gridwave document</comment>
    <comment xml:lang="zh_CN">Gridwave 文档</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.gridwave.Gridwave"/>
    <glob pattern="*.gridwave"/>
  </mime-type>
  <mime-type type="application/x-gridwave-lesson">
    <comment>Gridwave lesson</comment>
    <comment xml:lang="zh_CN">Gridwave 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gridwave.Gridwave"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-gridwave-homework">
    <comment>Gridwave homework</comment>
    <comment xml:lang="zh_CN">Gridwave 作业</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gridwave.Gridwave"/>
    <glob pattern="*.homework"/>
  </mime-type>
  <mime-type type="application/x-gridwave-hand-in">
    <comment>Gridwave hand-in</comment>
    <comment xml:lang="zh_CN">Gridwave 答卷</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gridwave.Gridwave"/>
    <glob pattern="*.handin"/>
  </mime-type>
</mime-info>
