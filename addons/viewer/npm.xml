<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of the build that need Node.js. Without it they are skipped, and so are the tests. -->
<project xmlns:unless="ant:unless">
  <property environment="env"/>
  <available property="npm" file="npm" filepath="${env.PATH}"/>

  <!-- Installs what the lock file names, unless the package is there already. -->
  <macrodef name="install">
    <attribute name="package"/>
    <attribute name="option"/>
    <sequential>
      <local name="fresh"/>
      <uptodate property="fresh" srcfile="package-lock.json" targetfile="node_modules/@{package}/package.json"/>
      <exec executable="npm" failonerror="true" unless:set="fresh">
        <arg line="ci --ignore-scripts @{option}"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="notice" unless="npm">
    <fail if="env.CI" message="Node.js is missing: the viewer needs npm on the PATH."/>
    <echo level="warning" message="SKIPPED: the viewer's scripts were not built or checked, since Node.js is missing"/>
  </target>

  <target name="bundle" depends="notice" if="npm">
    <install package="@niivue/niivue" option="--omit=dev --omit=optional"/>
    <copy file="node_modules/@niivue/niivue/dist/niivue.umd.js" todir="target/classes/org/merit/viewer"/>
  </target>

  <target name="tools" if="npm">
    <install package="@biomejs/biome" option="--include=dev"/>
  </target>

  <target name="lint" depends="tools, bundle" if="npm">
    <exec executable="npm" resultproperty="status">
      <arg line="run --silent lint"/>
    </exec>
    <fail message="Mend the scripts and styles above. 'npm --prefix addons/viewer run format' mends their format.">
      <condition>
        <isfailure code="${status}"/>
      </condition>
    </fail>
  </target>
</project>
