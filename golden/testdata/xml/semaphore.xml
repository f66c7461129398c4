<?xml version="1.0" encoding="UTF-8"?>
<model version="1" name="semaphore">
  <sort id="free-sort" kind="int">
    <low><int>0</int></low>
    <high><int>1</int></high>
  </sort>
  <sort id="pc_Worker_location" name="pc_Worker_location" kind="int" listed="false">
    <value>Worker_line8</value>
    <value>rest</value>
    <value>ask</value>
    <value>work</value>
    <value>leave</value>
  </sort>
  <sort id="pc_Worker-sort" kind="int">
    <low><int>1</int></low>
    <high><read symbol="N"/></high>
  </sort>
  <symbol id="N" name="N" sort="int" role="rigid"/>
  <symbol id="free" name="free" sort="free-sort"/>
  <symbol id="pc_Worker" name="pc_Worker" sort="pc_Worker_location" control="true"><index sort="pc_Worker-sort"/></symbol>
  <variable id="i" name="i" sort="pc_Worker-sort"/>
  <variable id="k" name="k" sort="pc_Worker-sort"/>
  <variable id="i-2" name="i" sort="pc_Worker-sort"/>
  <variable id="j" name="j" sort="pc_Worker-sort"/>
  <variable id="i-3" name="i" sort="pc_Worker-sort"/>
  <variable id="i-4" name="i" sort="pc_Worker-sort"/>
  <requirement id="Worker[i].loop@8" name="Worker[i].loop@8"/>
  <requirement id="Worker[i].ask" name="Worker[i].ask" compassionate="true"/>
  <requirement id="Worker[i].work" name="Worker[i].work"/>
  <requirement id="Worker[i].leave" name="Worker[i].leave"/>
  <axiom><lt><int>1</int><read symbol="N"/></lt></axiom>
  <module name="system">
    <owns symbol="N"/>
    <owns symbol="free"/>
    <owns symbol="pc_Worker"/>
    <command name="Worker[i].loop@8" requirement="Worker[i].loop@8">
      <parameter variable="i"/>
      <guard><eq><read symbol="pc_Worker"><var variable="i"/></read><int>0</int></eq></guard>
      <assign symbol="pc_Worker">
        <at><var variable="i"/></at>
        <int>1</int>
      </assign>
    </command>
    <command name="Worker[i].rest">
      <parameter variable="i"/>
      <guard><eq><read symbol="pc_Worker"><var variable="i"/></read><int>1</int></eq></guard>
      <assign symbol="pc_Worker">
        <at><var variable="i"/></at>
        <int>2</int>
      </assign>
    </command>
    <command name="Worker[i].ask" requirement="Worker[i].ask">
      <parameter variable="i"/>
      <guard>
        <and>
          <eq><read symbol="pc_Worker"><var variable="i"/></read><int>2</int></eq>
          <lt><int>0</int><read symbol="free"/></lt>
        </and>
      </guard>
      <assign symbol="pc_Worker">
        <at><var variable="i"/></at>
        <int>3</int>
      </assign>
      <assign symbol="free"><add><read symbol="free"/><int>-1</int></add></assign>
    </command>
    <command name="Worker[i].work" requirement="Worker[i].work">
      <parameter variable="i"/>
      <guard><eq><read symbol="pc_Worker"><var variable="i"/></read><int>3</int></eq></guard>
      <assign symbol="pc_Worker">
        <at><var variable="i"/></at>
        <int>4</int>
      </assign>
    </command>
    <command name="Worker[i].leave" requirement="Worker[i].leave">
      <parameter variable="i"/>
      <guard><eq><read symbol="pc_Worker"><var variable="i"/></read><int>4</int></eq></guard>
      <assign symbol="pc_Worker">
        <at><var variable="i"/></at>
        <int>0</int>
      </assign>
      <assign symbol="free"><add><read symbol="free"/><int>1</int></add></assign>
    </command>
    <command name="idle">
      <guard><bool>true</bool></guard>
    </command>
  </module>
  <init>
    <forall variable="k"><eq><read symbol="pc_Worker"><var variable="k"/></read><int>0</int></eq></forall>
  </init>
  <init><eq><read symbol="free"/><int>1</int></eq></init>
  <property name="exclusion">
    <all-paths>
      <always>
        <forall variable="i-2">
          <forall variable="j">
            <implies>
              <and>
                <or>
                  <eq><read symbol="pc_Worker"><var variable="i-2"/></read><int>3</int></eq>
                  <eq><read symbol="pc_Worker"><var variable="i-2"/></read><int>4</int></eq>
                </or>
                <or>
                  <eq><read symbol="pc_Worker"><var variable="j"/></read><int>3</int></eq>
                  <eq><read symbol="pc_Worker"><var variable="j"/></read><int>4</int></eq>
                </or>
              </and>
              <eq><var variable="i-2"/><var variable="j"/></eq>
            </implies>
          </forall>
        </forall>
      </always>
    </all-paths>
  </property>
  <property name="taken">
    <all-paths>
      <always>
        <forall variable="i-3">
          <implies>
            <or>
              <eq><read symbol="pc_Worker"><var variable="i-3"/></read><int>3</int></eq>
              <eq><read symbol="pc_Worker"><var variable="i-3"/></read><int>4</int></eq>
            </or>
            <eq><read symbol="free"/><int>0</int></eq>
          </implies>
        </forall>
      </always>
    </all-paths>
  </property>
  <property name="no starvation">
    <all-paths>
      <forall variable="i-4">
        <always>
          <implies>
            <eq><read symbol="pc_Worker"><var variable="i-4"/></read><int>2</int></eq>
            <eventually><eq><read symbol="pc_Worker"><var variable="i-4"/></read><int>3</int></eq></eventually>
          </implies>
        </always>
      </forall>
    </all-paths>
  </property>
</model>
