<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwave.Gridwave</id>
  <name>Gridwave</name>
  <summary>Draw grid maps and teach breadth-first search</summary>
  <summary xml:lang="zh-CN">绘制网格地图，讲授广度优先搜索</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Draw a map with the mouse, step through its breadth-first search one tried move at a time,
      and watch the solution in 3D. Gridwave knows the rolling block, the turning stairs and the
      plain maze.
    </p>
    <p>
      It comes with lessons, exercises, homework and worksheets in English and Chinese, and finds the map on
      which a student's program goes wrong.
    </p>
  </description>
  <launchable type="desktop-id">org.gridwave.Gridwave.desktop</launchable>
  <provides>
    <binary>gridwave</binary>
    <binary>gridwave-solve</binary>
    <mediatype>application/x-gridwave</mediatype>
    <mediatype>application/x-gridwave-lesson</mediatype>
    <mediatype>application/x-gridwave-homework</mediatype>
    <mediatype>application/x-gridwave-hand-in</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
