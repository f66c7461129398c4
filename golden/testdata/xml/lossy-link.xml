<?xml version="1.0" encoding="UTF-8"?>
<model version="1" name="lossy-link" lock-step="true">
  <sort id="environment.link-sort" kind="int">
    <value>UP</value>
    <value>DOWN</value>
  </sort>
  <sort id="sender.bit-sort" kind="int">
    <low><int>0</int></low>
    <high><int>1</int></high>
  </sort>
  <sort id="receiver.got-sort" kind="int">
    <low><int>-1</int></low>
    <high><int>1</int></high>
  </sort>
  <sort id="environment.action-sort" kind="int">
    <value>step1</value>
    <value>step2</value>
  </sort>
  <sort id="sender.action-sort" kind="int">
    <value>zero</value>
    <value>one</value>
    <value>none</value>
  </sort>
  <sort id="receiver.action-sort" kind="int">
    <value>ack</value>
    <value>none</value>
  </sort>
  <symbol id="environment.link" scope="environment" name="link" sort="environment.link-sort"/>
  <symbol id="sender.bit" scope="sender" name="bit" sort="sender.bit-sort"/>
  <symbol id="sender.acked" scope="sender" name="acked" sort="bool"/>
  <symbol id="receiver.got" scope="receiver" name="got" sort="receiver.got-sort"/>
  <symbol id="environment.action" scope="environment" name="action" sort="environment.action-sort" role="action"/>
  <symbol id="sender.action" scope="sender" name="action" sort="sender.action-sort" role="action"/>
  <symbol id="receiver.action" scope="receiver" name="action" sort="receiver.action-sort" role="action"/>
  <group id="both" name="both">
    <member agent="sender"/>
    <member agent="receiver"/>
  </group>
  <group id="sender"><member agent="sender"/></group>
  <group id="receiver"><member agent="receiver"/></group>
  <constant name="FAIR"><int>1</int></constant>
  <define name="receiver_knows"><eq><read symbol="receiver.got"/><read symbol="sender.bit"/></eq></define>
  <module name="environment" action="environment.action" by-labels="true">
    <owns symbol="environment.link"/>
    <command pick="step1">
      <guard><bool>true</bool></guard>
      <assign symbol="environment.link"><int>0</int></assign>
    </command>
    <command pick="step2">
      <guard><bool>true</bool></guard>
      <assign symbol="environment.link"><int>1</int></assign>
    </command>
  </module>
  <module name="sender" action="sender.action">
    <owns symbol="sender.bit"/>
    <owns symbol="sender.acked"/>
    <rule>
      <permit action="zero"/>
      <when>
        <and>
          <not><read symbol="sender.acked"/></not>
          <eq><read symbol="sender.bit"/><int>0</int></eq>
        </and>
      </when>
    </rule>
    <rule>
      <permit action="one"/>
      <when>
        <and>
          <not><read symbol="sender.acked"/></not>
          <eq><read symbol="sender.bit"/><int>1</int></eq>
        </and>
      </when>
    </rule>
    <rule><permit action="none"/></rule>
    <command>
      <guard>
        <and>
          <eq><read symbol="receiver.action"/><int>0</int></eq>
          <eq><read symbol="environment.link"/><int>0</int></eq>
        </and>
      </guard>
      <assign symbol="sender.acked"><bool>true</bool></assign>
    </command>
  </module>
  <module name="receiver" action="receiver.action">
    <owns symbol="receiver.got"/>
    <rule>
      <permit action="ack"/>
      <when><le><int>0</int><read symbol="receiver.got"/></le></when>
    </rule>
    <rule><permit action="none"/></rule>
    <command>
      <guard>
        <and>
          <or>
            <eq><read symbol="sender.action"/><int>0</int></eq>
            <eq><read symbol="sender.action"/><int>1</int></eq>
          </or>
          <eq><read symbol="environment.link"/><int>0</int></eq>
        </and>
      </guard>
      <assign symbol="receiver.got">
        <ite>
          <eq><read symbol="sender.action"/><int>1</int></eq>
          <int>1</int>
          <int>0</int>
        </ite>
      </assign>
    </command>
  </module>
  <init><not><read symbol="sender.acked"/></not></init>
  <init><eq><read symbol="receiver.got"/><int>-1</int></eq></init>
  <fair><eq><read symbol="environment.link"/><int>0</int></eq></fair>
  <agent name="environment" module="environment"><observes symbol="environment.link"/></agent>
  <agent name="sender" module="sender">
    <observes symbol="sender.bit"/>
    <observes symbol="sender.acked"/>
  </agent>
  <agent name="receiver" module="receiver"><observes symbol="receiver.got"/></agent>
  <property name="delivered"><all-paths><eventually><read symbol="sender.acked"/></eventually></all-paths></property>
  <property name="nested">
    <all-paths>
      <always>
        <implies>
          <read symbol="sender.acked"/>
          <knows group="sender">
            <or>
              <knows group="receiver"><eq><read symbol="sender.bit"/><int>0</int></eq></knows>
              <knows group="receiver"><eq><read symbol="sender.bit"/><int>1</int></eq></knows>
            </or>
          </knows>
        </implies>
      </always>
    </all-paths>
  </property>
  <property name="common_knowledge">
    <some-path>
      <eventually><common-knows group="both"><eq><read symbol="receiver.got"/><read symbol="sender.bit"/></eq></common-knows></eventually>
    </some-path>
  </property>
  <property name="can_stall"><some-path><always><not><read symbol="sender.acked"/></not></always></some-path></property>
  <property name="in_order">
    <all-paths>
      <until>
        <not><read symbol="sender.acked"/></not>
        <eq><read symbol="receiver.got"/><read symbol="sender.bit"/></eq>
      </until>
    </all-paths>
  </property>
</model>
