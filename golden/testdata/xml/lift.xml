<?xml version="1.0" encoding="UTF-8"?>
<model version="1" name="lift">
  <sort id="level-sort" kind="int">
    <low><int>0</int></low>
    <high><int>3</int></high>
  </sort>
  <symbol id="level" name="level" sort="level-sort"/>
  <symbol id="moving" name="moving" sort="bool"/>
  <symbol id="open" name="open" sort="bool"/>
  <constant name="TOP"><int>3</int></constant>
  <constant name="jam"/>
  <define name="top"><eq><read symbol="level"/><int>3</int></eq></define>
  <module name="cabin">
    <owns symbol="level"/>
    <owns symbol="moving"/>
    <command label="go">
      <guard><not><read symbol="moving"/></not></guard>
      <assign symbol="moving"><bool>true</bool></assign>
    </command>
    <command label="arrive">
      <guard>
        <and>
          <read symbol="moving"/>
          <lt><read symbol="level"/><int>3</int></lt>
        </and>
      </guard>
      <assign symbol="level"><add><read symbol="level"/><int>1</int></add></assign>
      <assign symbol="moving"><bool>false</bool></assign>
    </command>
    <command label="arrive">
      <guard>
        <and>
          <read symbol="moving"/>
          <lt><int>0</int><read symbol="level"/></lt>
        </and>
      </guard>
      <assign symbol="level"><add><read symbol="level"/><int>-1</int></add></assign>
      <assign symbol="moving"><bool>false</bool></assign>
    </command>
  </module>
  <module name="door">
    <owns symbol="open"/>
    <command>
      <guard><read symbol="open"/></guard>
      <assign symbol="open"><bool>false</bool></assign>
    </command>
    <command>
      <guard><read symbol="open"/></guard>
    </command>
    <command label="go">
      <guard><not><read symbol="open"/></not></guard>
    </command>
    <command label="arrive">
      <guard><bool>true</bool></guard>
      <assign symbol="open"><bool>true</bool></assign>
    </command>
  </module>
  <init><eq><read symbol="level"/><int>0</int></eq></init>
  <init><not><read symbol="moving"/></not></init>
  <init><read symbol="open"/></init>
  <property name="shut_while_moving">
    <all-paths>
      <always><implies><read symbol="moving"/><not><read symbol="open"/></not></implies></always>
    </all-paths>
  </property>
  <property name="top_stays_reachable">
    <all-paths>
      <always>
        <some-path><eventually><eq><read symbol="level"/><int>3</int></eq></eventually></some-path>
      </always>
    </all-paths>
  </property>
  <property name="no_deadlock"><all-paths><always><not><deadlock/></not></always></all-paths></property>
  <property name="door_closes">
    <all-paths><always><eventually><not><read symbol="open"/></not></eventually></always></all-paths>
  </property>
</model>
