<?xml version="1.0" encoding="UTF-8"?>
<model version="1" name="train-true" lock-step="true">
  <sort id="environment.lights-sort" kind="int">
    <value>GREEN</value>
    <value>RED</value>
  </sort>
  <sort id="train1.phase-sort" kind="int">
    <value>WAIT</value>
    <value>TUNNEL</value>
    <value>AWAY</value>
  </sort>
  <sort id="environment.action-sort" kind="int">
    <value>in1</value>
    <value>out1</value>
  </sort>
  <sort id="train1.action-sort" kind="int">
    <value>none</value>
    <value>approach</value>
    <value>in</value>
    <value>out</value>
  </sort>
  <symbol id="environment.lights" scope="environment" name="lights" sort="environment.lights-sort"/>
  <symbol id="train1.phase" scope="train1" name="phase" sort="train1.phase-sort"/>
  <symbol id="environment.action" scope="environment" name="action" sort="environment.action-sort" role="action"/>
  <symbol id="train1.action" scope="train1" name="action" sort="train1.action-sort" role="action"/>
  <module name="environment" action="environment.action">
    <owns symbol="environment.lights"/>
    <rule>
      <permit action="in1"/>
      <when><eq><read symbol="environment.lights"/><int>0</int></eq></when>
    </rule>
    <rule>
      <permit action="out1"/>
      <when><eq><read symbol="environment.lights"/><int>1</int></eq></when>
    </rule>
    <command name="in1">
      <guard>
        <and>
          <eq><read symbol="environment.lights"/><int>0</int></eq>
          <eq><read symbol="environment.action"/><int>0</int></eq>
          <eq><read symbol="train1.action"/><int>2</int></eq>
        </and>
      </guard>
      <assign symbol="environment.lights"><int>1</int></assign>
    </command>
    <command name="out1">
      <guard>
        <and>
          <eq><read symbol="environment.lights"/><int>1</int></eq>
          <eq><read symbol="environment.action"/><int>1</int></eq>
          <eq><read symbol="train1.action"/><int>3</int></eq>
        </and>
      </guard>
      <assign symbol="environment.lights"><int>0</int></assign>
    </command>
  </module>
  <module name="train1" action="train1.action">
    <owns symbol="train1.phase"/>
    <rule>
      <permit action="approach"/>
      <permit action="none"/>
      <when><eq><read symbol="train1.phase"/><int>2</int></eq></when>
    </rule>
    <rule>
      <permit action="in"/>
      <permit action="none"/>
      <when><eq><read symbol="train1.phase"/><int>0</int></eq></when>
    </rule>
    <rule>
      <permit action="out"/>
      <permit action="none"/>
      <when><eq><read symbol="train1.phase"/><int>1</int></eq></when>
    </rule>
    <rule><permit action="none"/></rule>
    <command name="approach1">
      <guard>
        <and>
          <eq><read symbol="train1.phase"/><int>2</int></eq>
          <eq><read symbol="train1.action"/><int>1</int></eq>
        </and>
      </guard>
      <assign symbol="train1.phase"><int>0</int></assign>
    </command>
    <command name="in1">
      <guard>
        <and>
          <eq><read symbol="train1.phase"/><int>0</int></eq>
          <eq><read symbol="train1.action"/><int>2</int></eq>
          <eq><read symbol="environment.action"/><int>0</int></eq>
        </and>
      </guard>
      <assign symbol="train1.phase"><int>1</int></assign>
    </command>
    <command name="out1">
      <guard>
        <and>
          <eq><read symbol="train1.phase"/><int>1</int></eq>
          <eq><read symbol="train1.action"/><int>3</int></eq>
          <eq><read symbol="environment.action"/><int>1</int></eq>
        </and>
      </guard>
      <assign symbol="train1.phase"><int>2</int></assign>
    </command>
  </module>
  <init><eq><read symbol="environment.lights"/><int>0</int></eq></init>
  <init><eq><read symbol="train1.phase"/><int>2</int></eq></init>
  <agent name="environment" module="environment"><observes symbol="environment.lights"/></agent>
  <agent name="train1" module="train1"><observes symbol="train1.phase"/></agent>
  <property name="must_enter">
    <all-paths>
      <always>
        <implies>
          <eq><read symbol="train1.phase"/><int>0</int></eq>
          <all-paths><eventually><eq><read symbol="train1.phase"/><int>1</int></eq></eventually></all-paths>
        </implies>
      </always>
    </all-paths>
  </property>
</model>
