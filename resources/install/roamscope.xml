<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-roamscope">
    <comment>Roamscope map</comment>
    <comment xml:lang="fr">carte Roamscope</comment>
    <sub-class-of type="application/json"/>
    <icon name="roamscope"/>
    <glob pattern="*.roam"/>
    <magic priority="60">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;roamscope&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-roamscope-database">
    <comment>Roamscope map database</comment>
    <comment xml:lang="fr">carte Roamscope en base de données</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="roamscope"/>
    <glob pattern="*.roamdb"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Roam"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-roamscope-experiment">
    <comment>Roamscope experiment</comment>
    <comment xml:lang="fr">expérience Roamscope</comment>
    <sub-class-of type="application/json"/>
    <icon name="roamscope"/>
    <glob pattern="*.experiment"/>
    <magic priority="60">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;roamscope-experiment&quot;"/>
    </magic>
  </mime-type>
</mime-info>
