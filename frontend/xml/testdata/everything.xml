<?xml version="1.0" encoding="UTF-8"?>
<model version="1" name="&lt;/script&gt; ]]&gt; -- &#34;&amp;" overflow="dropped">
  <sort id="node" name="node" kind="opaque"/>
  <sort id="colour" name="colour" kind="int" listed="false">
    <value>red</value>
    <value>]]&gt;</value>
  </sort>
  <sort id="paint-sort" kind="int">
    <low><int>1</int></low>
    <high><read symbol="N"/></high>
  </sort>
  <sort id="p.count-sort" kind="int">
    <low><int>-2</int></low>
    <high><int>2</int></high>
  </sort>
  <symbol id="N" name="N" sort="int" role="rigid"/>
  <symbol id="paint" name="paint" sort="colour">
    <index sort="node"/>
    <index sort="paint-sort"/>
  </symbol>
  <symbol id="p.count" scope="p" name="count" sort="p.count-sort" declared-sort="int" control="true"/>
  <symbol id="ratio" name="ratio" sort="rat"/>
  <symbol id="busy" name="busy" sort="bool" role="derived"/>
  <variable id="n" name="n" sort="node"/>
  <variable id="n-2" name="n" sort="node"/>
  <group id="all" name="all"><member agent="watcher"/></group>
  <requirement id="turn" name="turn" compassionate="true"/>
  <term id="t1">
    <eq>
      <read symbol="paint"><var variable="n"/><int>1</int></read>
      <int>0</int>
    </eq>
  </term>
  <constant name="K"><int>3</int></constant>
  <constant name="p"/>
  <define name="half"><quot><int>1</int><int>2</int></quot></define>
  <axiom><lt><int>0</int><read symbol="N"/></lt></axiom>
  <constraint name="busy">
    <iff>
      <read symbol="busy"/>
      <exists variable="n"><ref term="t1"/></exists>
    </iff>
  </constraint>
  <module name="p">
    <owns symbol="p.count"/>
    <command name="repaint" requirement="turn">
      <parameter variable="n"/>
      <guard><ref term="t1"/></guard>
      <check fault="escaped" text="too many"><le><read symbol="p.count"/><int>1</int></le></check>
      <assign symbol="paint">
        <at><var variable="n"/></at>
        <at><int>1</int></at>
        <int>1</int>
      </assign>
      <frees symbol="ratio"/>
      <relation><lt><read symbol="ratio"/><next symbol="ratio"/></lt></relation>
    </command>
  </module>
  <init>
    <forall variable="n"><exists variable="n-2"><eq><var variable="n"/><var variable="n-2"/></eq></exists></forall>
  </init>
  <fair><not><deadlock/></not></fair>
  <agent name="watcher">
    <observes symbol="paint"/>
    <red><read symbol="busy"/></red>
  </agent>
  <assume><always><once><read symbol="busy"/></once></always></assume>
  <property name="known" auxiliary="true" text="a &lt; b"><common-knows group="all"><read symbol="busy"/></common-knows></property>
  <property name="chance" unsupported="it asks for a probability"/>
  <theorem name="stays"><implies><read symbol="busy"/><next symbol="busy"/></implies></theorem>
  <theorem stateless="true"><bool>true</bool></theorem>
  <scenario possible="true" from-init="true">
    <step>
      <call command="repaint"><any/></call>
    </step>
    <step/>
    <assert><read symbol="busy"/></assert>
  </scenario>
</model>
