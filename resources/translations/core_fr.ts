<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Core</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Real time played (s)</source>
        <translation>Temps réel écoulé (s)</translation>
    </message>
    <message>
        <source>Play to measure it</source>
        <translation>Lancez la lecture pour le mesurer</translation>
    </message>
    <message>
        <source>%1 ticks a second</source>
        <translation>%1 ticks par seconde</translation>
    </message>
    <message>
        <source>Ticks/s at ×1</source>
        <translation>Ticks/s à ×1</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Régulateur</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>Real time for one tick</source>
        <translation>Temps réel pour un tick</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Temps (ms)</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Exécuté</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Mémoire (Mio)</translation>
    </message>
    <message>
        <source>Only a generated map or a .roamdb is cached</source>
        <translation>Seuls une carte générée ou un .roamdb sont mis en cache</translation>
    </message>
    <message>
        <source>%1 blocks queued, %2 loaded, %3 evicted</source>
        <translation>Blocs&#xa0;: %1 en attente, %2 chargés, %3 évincés</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>En cache</translation>
    </message>
    <message>
        <source>Edited: never evicted</source>
        <translation>Modifié&#xa0;: jamais évincé</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>écriture impossible</translation>
    </message>
    <message>
        <source>This map has no such search</source>
        <translation>Cette carte ne propose pas cette recherche</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>case</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>cycle</translation>
    </message>
    <message>
        <source>the pinned run</source>
        <translation>la simulation épinglée</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>celle-ci</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>Arrêt&#xa0;: %1</translation>
    </message>
    <message>
        <source>overlay</source>
        <translation>surcouche</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet: press Play</source>
        <translation>Rien n’est encore enregistré&#xa0;: lancez la lecture</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (épinglée)</translation>
    </message>
    <message>
        <source>nm</source>
        <translation>MN</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>absent&#xa0;; il faut %1</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n item(s)</source>
        <translation>
            <numerusform>une liste de %n élément</numerusform>
            <numerusform>une liste de %n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot;</source>
        <translation>le texte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>il faut %1, et non %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>une valeur parmi %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>field</source>
        <translation>champ</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>le champ «&#xa0;%1&#xa0;» est donné deux fois</translation>
    </message>
    <message>
        <source>a list of %1 items</source>
        <translation>une liste de %1 éléments</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not LAT,LON in degrees, such as 48.34,-4.57 or 48°20.4&apos;N 4°34.2&apos;W</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas LAT,LON en degrés, comme 48.34,-4.57 ou 48°20.4′N 4°34.2′W</translation>
    </message>
    <message>
        <source>latitude %1 is outside -90 to 90</source>
        <translation>la latitude %1 n’est pas entre -90 et 90</translation>
    </message>
    <message>
        <source>longitude %1 is outside -360 to 360</source>
        <translation>la longitude %1 n’est pas entre -360 et 360</translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3</source>
        <translation>%1 n’est pas entre %2 et %3</translation>
    </message>
    <message>
        <source>: </source>
        <translation>&#xa0;: </translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>mémoire insuffisante</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>%1 (there are none here)</source>
        <translation>%1 (il n’y en a pas ici)</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;? (known: %3)</source>
        <translation>%1&#xa0;; vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;? (possibles&#xa0;: %3)</translation>
    </message>
    <message>
        <source>%1 (known: %2)</source>
        <translation>%1 (possibles&#xa0;: %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration: give a number from 0 and a unit (%2 or %3), such as 90s</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée&#xa0;: donnez un nombre positif et une unité (%2 ou %3), comme 90s</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unité</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is over the limit of %2 h</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 h</translation>
    </message>
    <message>
        <source>%1 d %2</source>
        <translation>%1 j %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ISO 8601 time, such as 2026-01-01T12:00:00Z</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date ISO 8601, comme 2026-01-01T12:00:00Z</translation>
    </message>
    <message>
        <source>the %1 chunk %2 (from tile %3)</source>
        <translation>le chunk %2 de la couche %1 (depuis la case %3)</translation>
    </message>
    <message>
        <source>%1 could not be read from the file that was opened, and is saved empty</source>
        <translation>%1 n’a pas pu être lu dans le fichier ouvert, et est enregistré vide</translation>
    </message>
    <message>
        <source>the chunk %1, %2 is in no layer or off the map, and is left out</source>
        <translation>le chunk %1, %2 n’est dans aucune couche ou sort de la carte, et est omis</translation>
    </message>
    <message>
        <source>%1 is in the file twice, and the second is left out</source>
        <translation>%1 figure deux fois dans le fichier, et le second est ignoré</translation>
    </message>
    <message>
        <source>%1 is damaged, and opens empty</source>
        <translation>%1 est endommagé, et s’ouvre vide</translation>
    </message>
    <message>
        <source>the list of chunks is damaged, and some are left out: %1</source>
        <translation>la liste des chunks est endommagée, et certains sont omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>le nom doit se terminer par %1</translation>
    </message>
    <message>
        <source>not a whole Roamscope database: %1</source>
        <translation>ce n’est pas une base Roamscope complète&#xa0;: %1</translation>
    </message>
    <message>
        <source>it holds no document</source>
        <translation>elle ne contient aucun document</translation>
    </message>
    <message>
        <source>it is not one of ours</source>
        <translation>elle vient d’un autre programme</translation>
    </message>
    <message>
        <source>a run is 1 to %1 tiles, not %2</source>
        <translation>une série compte de 1 à %1 cases, et non %2</translation>
    </message>
    <message>
        <source>the run at %1, %2 reaches off the map</source>
        <translation>la série en %1, %2 sort de la carte</translation>
    </message>
    <message>
        <source>hit points are at most %1</source>
        <translation>les points de vie valent au plus %1</translation>
    </message>
    <message>
        <source>a chart has none</source>
        <translation>une carte marine n’en a pas</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquant</translation>
    </message>
    <message>
        <source>does not run on a map of kind &quot;%1&quot;</source>
        <translation>ne fonctionne pas sur une carte de type «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>document</source>
        <translation>document</translation>
    </message>
    <message>
        <source>a Roamscope document</source>
        <translation>un document Roamscope</translation>
    </message>
    <message>
        <source>a file of another kind (%1)</source>
        <translation>un fichier d’un autre type (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of the %1 layer</source>
        <translation>
            <numerusform>%n case de la couche %1</numerusform>
            <numerusform>%n cases de la couche %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the world&apos;s generator</source>
        <translation>le générateur du monde</translation>
    </message>
    <message numerus="yes">
        <source>%n Live edit(s)</source>
        <translation>
            <numerusform>%n modification en direct</numerusform>
            <numerusform>%n modifications en direct</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n breakpoint(s)</source>
        <translation>
            <numerusform>%n point d’arrêt</numerusform>
            <numerusform>%n points d’arrêt</numerusform>
        </translation>
    </message>
    <message>
        <source>example</source>
        <translation>exemple</translation>
    </message>
    <message>
        <source>this is %1, not a map</source>
        <translation>c’est %1, pas une carte</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file</source>
        <translation>%1 est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>it would replace %1, which is an input</source>
        <translation>cela remplacerait %1, qui est un fichier d’entrée</translation>
    </message>
    <message>
        <source>it would replace %1, which is %2</source>
        <translation>cela remplacerait %1, qui est %2</translation>
    </message>
    <message>
        <source>%1.%2 goes from %3 to %4</source>
        <translation>%1.%2 passe de %3 à %4</translation>
    </message>
    <message>
        <source>%1.%2 is %3</source>
        <translation>%1.%2 vaut %3</translation>
    </message>
    <message>
        <source>%1 enters the area</source>
        <translation>%1 entre dans la zone</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number(s) after a colon</source>
        <translation>
            <numerusform>il faut %n nombre après les deux-points</numerusform>
            <numerusform>il faut %n nombres après les deux-points</numerusform>
        </translation>
    </message>
    <message>
        <source>expected an event (%1) or ENTITY.FIELD OP NUMBER</source>
        <translation>il faut un événement (%1) ou ENTITÉ.CHAMP OP NOMBRE</translation>
    </message>
    <message>
        <source>event</source>
        <translation>événement</translation>
    </message>
    <message>
        <source>expected &quot;enters&quot;, or a dot and a field (%1)</source>
        <translation>il faut «&#xa0;enters&#xa0;», ou un point et un champ (%1)</translation>
    </message>
    <message>
        <source>entity</source>
        <translation>entité</translation>
    </message>
    <message numerus="yes">
        <source>the key of &quot;%1&quot; has %n number(s)</source>
        <translation>
            <numerusform>la clé de «&#xa0;%1&#xa0;» compte %n nombre</numerusform>
            <numerusform>la clé de «&#xa0;%1&#xa0;» compte %n nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>part of a position</source>
        <translation>composante de position</translation>
    </message>
    <message>
        <source>expected &lt;, &lt;=, ==, !=, &gt;= or &gt; and a number, or &quot;changes&quot;</source>
        <translation>il faut &lt;, &lt;=, ==,&#xa0;!=, &gt;= ou &gt; et un nombre, ou «&#xa0;changes&#xa0;»</translation>
    </message>
    <message>
        <source>expected a comma</source>
        <translation>il faut une virgule</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>il faut un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, column %2</source>
        <translation>«&#xa0;%1&#xa0;», colonne %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2 time, and there is no %2 here: use t, s, min or h</source>
        <translation>«&#xa0;%1&#xa0;» est en temps de la %2, et il n’y a pas de %2 ici&#xa0;: utilisez t, s, min ou h</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>speed_mps</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>en marche</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>destination</translation>
    </message>
    <message>
        <source>Stands still until told to walk, by the arrow keys or the Walk tool.</source>
        <translation>Reste immobile jusqu’à ce que les flèches ou l’outil Marcher le mettent en route.</translation>
    </message>
    <message>
        <source>Has followed a loop since %1.</source>
        <translation>Suit une boucle depuis %1.</translation>
    </message>
    <message>
        <source>Has followed a route to %1 since %2.</source>
        <translation>Suit un chemin vers %1 depuis %2.</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <translation>%1 (%2&#xa0;: %3)</translation>
    </message>
    <message>
        <source>%1 exists only in %2</source>
        <translation>%1 n’existe que dans %2</translation>
    </message>
    <message>
        <source>%1.%2 is %3 in %4 and %5 in %6</source>
        <translation>%1.%2 vaut %3 dans %4 et %5 dans %6</translation>
    </message>
    <message>
        <source>A map holds at most %1 Live edits</source>
        <translation>Une carte contient au plus %1 modifications en direct</translation>
    </message>
    <message>
        <source>The Live edits of a map cover at most %1 tiles in all</source>
        <translation>Les modifications en direct d’une carte couvrent au plus %1 cases en tout</translation>
    </message>
    <message>
        <source>Batches do not nest</source>
        <translation>Les lots ne s’imbriquent pas</translation>
    </message>
    <message>
        <source>Change map settings</source>
        <translation>Modifier les réglages de la carte</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is on already</source>
        <translation>Il est déjà activé</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Decides every random choice of the run.</source>
        <translation>Décide de tous les tirages au sort de la simulation.</translation>
    </message>
    <message>
        <source>Start (UTC)</source>
        <translation>Début (UTC)</translation>
    </message>
    <message>
        <source>Map, %1 × %2 tiles</source>
        <translation>Carte, %1 × %2 cases</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Largeur de case</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>module</source>
        <translation>module</translation>
    </message>
    <message>
        <source>&amp;World: a city, boats and animals on one map</source>
        <translation>&amp;Monde&#xa0;: une cité, des bateaux et des animaux sur une même carte</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; at tick %2 no longer fits, and is skipped</source>
        <translation>la modification «&#xa0;%1&#xa0;» au tick %2 ne convient plus, et est ignorée</translation>
    </message>
    <message>
        <source>the hash differs between the forward run and the backward scrub</source>
        <translation>l’empreinte diffère entre la simulation en avant et le retour en arrière</translation>
    </message>
    <message>
        <source>the forward run</source>
        <translation>la simulation en avant</translation>
    </message>
    <message>
        <source>the backward scrub</source>
        <translation>le retour en arrière</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds at the start; it fires only when it becomes true</source>
        <translation>«&#xa0;%1&#xa0;» est vraie dès le départ&#xa0;; elle ne se déclenche qu’en le devenant</translation>
    </message>
    <message>
        <source>&quot;%1&quot; compares a field that is not a number; try &quot;changes&quot;</source>
        <translation>«&#xa0;%1&#xa0;» compare un champ qui n’est pas un nombre&#xa0;; essayez «&#xa0;changes&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not fire: it names an entity that never existed in this run</source>
        <translation>«&#xa0;%1&#xa0;» ne pouvait pas se déclencher&#xa0;: l’entité nommée n’a jamais existé dans cette simulation</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>tick %1</translation>
    </message>
    <message>
        <source>command</source>
        <translation>commande</translation>
    </message>
    <message>
        <source>input_skipped</source>
        <translation>modification ignorée</translation>
    </message>
    <message>
        <source>A logged edit no longer fits, and is skipped</source>
        <translation>Une modification enregistrée ne convient plus, et est ignorée</translation>
    </message>
    <message>
        <source>input</source>
        <translation>modification</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; did you mean &quot;%3&quot;?</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’existe pas&#xa0;; vouliez-vous dire «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>réglage</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>expérience</translation>
    </message>
    <message>
        <source>an experiment</source>
        <translation>une expérience</translation>
    </message>
    <message>
        <source>a shard of a sweep</source>
        <translation>une part d’un balayage</translation>
    </message>
    <message>
        <source>this folder is not empty</source>
        <translation>ce dossier n’est pas vide</translation>
    </message>
    <message>
        <source>cannot be made: %1</source>
        <translation>création impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be copied: %1</source>
        <translation>copie impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>the range %1 has a step of 0</source>
        <translation>la plage %1 a un pas de 0</translation>
    </message>
    <message>
        <source>the range %1 is empty; did you mean %2..%3?</source>
        <translation>la plage %1 est vide&#xa0;; vouliez-vous dire %2..%3&#xa0;?</translation>
    </message>
    <message>
        <source>the range %1 is empty; its step leads away from its end</source>
        <translation>la plage %1 est vide&#xa0;; son pas l’éloigne de sa fin</translation>
    </message>
    <message>
        <source>the range %1 has %2 values, over the limit of %3 runs</source>
        <translation>la plage %1 compte %2 valeurs, au-delà de la limite de %3 essais</translation>
    </message>
    <message>
        <source>in the range %1, %2</source>
        <translation>dans la plage %1, %2</translation>
    </message>
    <message>
        <source>a range of times needs a step, such as &quot;step 6h&quot;</source>
        <translation>une plage de temps demande un pas, tel que «&#xa0;step 6h&#xa0;»</translation>
    </message>
    <message>
        <source>%1; write a list as 1, 2.5, 4 and a range as 1..10</source>
        <translation>%1&#xa0;; écrivez une liste 1, 2.5, 4 et une plage 1..10</translation>
    </message>
    <message>
        <source>%1 is outside %2</source>
        <translation>%1 est hors de la plage %2</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>un nombre, un texte, true ou false</translation>
    </message>
    <message>
        <source>the quotes in %1 are not closed</source>
        <translation>les guillemets de %1 ne sont pas refermés</translation>
    </message>
    <message>
        <source>there are more values than the limit of %1 runs</source>
        <translation>il y a plus de valeurs que la limite de %1 essais</translation>
    </message>
    <message>
        <source>the list of values is empty; it takes %1</source>
        <translation>la liste de valeurs est vide&#xa0;; elle accepte %1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est donné deux fois</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>last</source>
        <translation>dernier</translation>
    </message>
    <message>
        <source>count</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>%1, at the end</source>
        <translation>%1, à la fin</translation>
    </message>
    <message>
        <source>events</source>
        <translation>événements</translation>
    </message>
    <message>
        <source>time of the first</source>
        <translation>instant du premier</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>this map has no %1</source>
        <translation>cette carte n’a pas de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a field of one entity</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un champ d’une seule entité</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 is not of an event, so it takes no &quot;of&quot;</source>
        <translation>%1 ne porte pas sur un événement, et ne prend donc pas de «&#xa0;of&#xa0;»</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>mesure</translation>
    </message>
    <message>
        <source>the shard is cut off before its first run</source>
        <translation>le fragment est tronqué avant son premier essai</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>fragment</translation>
    </message>
    <message>
        <source>shard %1 goes on after its last run</source>
        <translation>le fragment %1 continue après son dernier essai</translation>
    </message>
    <message numerus="yes">
        <source>shard %1 is damaged: expected run %2, with %n value(s)</source>
        <translation>
            <numerusform>le fragment %1 est endommagé&#xa0;: il faut l’essai %2, avec %n valeur</numerusform>
            <numerusform>le fragment %1 est endommagé&#xa0;: il faut l’essai %2, avec %n valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>shard %1 is foreign: it was made by Roamscope %2, and %3 by %4</source>
        <translation>le fragment %1 est étranger&#xa0;: il a été produit par Roamscope %2, et %3 par %4</translation>
    </message>
    <message>
        <source>shard %1 is foreign: it is of another experiment or map than %2</source>
        <translation>le fragment %1 est étranger&#xa0;: il vient d’une autre expérience ou d’une autre carte que %2</translation>
    </message>
    <message>
        <source>shard %1 is foreign: %2 is of a split into %3</source>
        <translation>le fragment %1 est étranger&#xa0;: %2 vient d’un découpage en %3</translation>
    </message>
    <message numerus="yes">
        <source>shard %1 is cut off: it has %2 of its %n run(s)</source>
        <translation>
            <numerusform>le fragment %1 est tronqué&#xa0;: il contient %2 sur %n essai</numerusform>
            <numerusform>le fragment %1 est tronqué&#xa0;: il contient %2 de ses %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>il manque le fragment %1</translation>
    </message>
    <message>
        <source>shards %1 are missing</source>
        <translation>il manque les fragments %1</translation>
    </message>
    <message>
        <source>shard %1 is given twice: it is also in %2</source>
        <translation>le fragment %1 est donné deux fois&#xa0;: il figure aussi dans %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>no shard is given</source>
        <translation>aucun fragment n’est donné</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Tous les essais</translation>
    </message>
    <message>
        <source>%1 (h after %2)</source>
        <translation>%1 (h après %2)</translation>
    </message>
    <message>
        <source>No run has given a number for %1</source>
        <translation>Aucun essai n’a donné de nombre pour %1</translation>
    </message>
    <message>
        <source>%1: mean, least and greatest, by %2</source>
        <translation>%1&#xa0;: moyenne, minimum et maximum, par %2</translation>
    </message>
    <message>
        <source>%1: mean, least and greatest</source>
        <translation>%1&#xa0;: moyenne, minimum et maximum</translation>
    </message>
    <message>
        <source>%1 (its first %2 values)</source>
        <translation>%1 (ses %2 premières valeurs)</translation>
    </message>
    <message>
        <source>%1; %2 of %3 runs gave no figure</source>
        <translation>%1&#xa0;; %2 essais sur %3 n’ont donné aucun chiffre</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>essais</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>écart type</translation>
    </message>
    <message>
        <source>This experiment collects nothing</source>
        <translation>Cette expérience ne relève rien</translation>
    </message>
    <message>
        <source>there is no run %1: the runs are 1 to %2</source>
        <translation>il n’y a pas d’essai %1&#xa0;: les essais vont de 1 à %2</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>essai %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>à l’arrêt</translation>
    </message>
    <message>
        <source>%1 is longer than the whole run of %2</source>
        <translation>%1 dépasse la durée de l’essai, %2</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 varie deux fois</translation>
    </message>
    <message>
        <source>%1 values make %2 runs, over the limit of %3</source>
        <translation>%1 valeurs font %2 essais, au-delà de la limite de %3</translation>
    </message>
    <message>
        <source>this map has no %1 with settings</source>
        <translation>cette carte n’a pas de %1 avec des réglages</translation>
    </message>
    <message>
        <source>setting of %1,</source>
        <translation>réglage de %1</translation>
    </message>
    <message>
        <source>%1 is collected twice</source>
        <translation>%1 est relevé deux fois</translation>
    </message>
    <message>
        <source>with %1 = %2, %3</source>
        <translation>avec %1 = %2, %3</translation>
    </message>
    <message>
        <source>%1 = %2: %3</source>
        <translation>%1 = %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>another sweep is writing it</source>
        <translation>un autre balayage est en train de l’écrire</translation>
    </message>
    <message>
        <source>it holds unfinished work of another experiment, map or shard</source>
        <translation>il contient le travail inachevé d’une autre expérience, d’une autre carte ou d’un autre fragment</translation>
    </message>
    <message>
        <source>%1; --restart discards it</source>
        <translation>%1&#xa0;; --restart l’abandonne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not I/N with I from 1 to N and N at most %2, such as 3/8</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme I/N avec I de 1 à N et N au plus %2, comme 3/8</translation>
    </message>
    <message>
        <source>the settings before it leave nothing that has this one</source>
        <translation>après les réglages précédents, plus rien ne possède celui-ci</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un fichier</translation>
    </message>
    <message>
        <source>a time, such as %1</source>
        <translation>une date, comme %1</translation>
    </message>
    <message>
        <source>text: %1</source>
        <translation>texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, et non un fichier</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save it again with that encoding</source>
        <translation>le texte n’est pas en UTF-8&#xa0;; enregistrez-le de nouveau avec cet encodage</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>cannot be written: it is read-only, or not a file</source>
        <translation>écriture impossible&#xa0;: il est en lecture seule, ou ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>not a Roamscope %1: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>ce n’est pas un fichier Roamscope (%1)&#xa0;: il lui manque &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>not a Roamscope %1: its format is &quot;%2&quot;</source>
        <translation>ce n’est pas un fichier Roamscope (%1)&#xa0;: son format est «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>saved by a newer Roamscope, in format version %1; this one reads up to version %2</source>
        <translation>enregistré par un Roamscope plus récent, au format version %1&#xa0;; celui-ci lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>expected a whole number from 1</source>
        <translation>il faut un nombre entier à partir de 1</translation>
    </message>
    <message>
        <source>the text ends too soon: the file is cut off</source>
        <translation>le texte s’arrête trop tôt&#xa0;: le fichier est tronqué</translation>
    </message>
    <message>
        <source>a merge conflict has not been resolved</source>
        <translation>un conflit de fusion n’a pas été résolu</translation>
    </message>
    <message>
        <source>not valid JSON near &quot;%1&quot;</source>
        <translation>JSON invalide près de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>imbriqué au-delà de la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>it would be over the limit of %1 MiB; a .roamdb has none</source>
        <translation>il dépasserait la limite de %1 Mio&#xa0;; un .roamdb n’en a pas</translation>
    </message>
    <message>
        <source>the temporary folder has no room for a copy of it</source>
        <translation>le dossier temporaire manque de place pour en faire une copie</translation>
    </message>
    <message>
        <source>%1 cannot be removed</source>
        <translation>%1 ne peut pas être supprimé</translation>
    </message>
    <message>
        <source>Roadblock at %1</source>
        <translation>Barrage en %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n roadblock(s)</source>
        <translation>
            <numerusform>%n barrage</numerusform>
            <numerusform>%n barrages</numerusform>
        </translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Une perte</translation>
    </message>
    <message>
        <source>No gain</source>
        <translation>Aucun gain</translation>
    </message>
    <message>
        <source>Gain of %1 to %2 houses</source>
        <translation>Gain de %1 à %2 maisons</translation>
    </message>
    <message>
        <source>To be built</source>
        <translation>À bâtir</translation>
    </message>
    <message>
        <source>House gains a service</source>
        <translation>La maison gagne un service</translation>
    </message>
    <message>
        <source>House loses one</source>
        <translation>La maison en perd un</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>there is no advisor for the rules &quot;%1&quot;</source>
        <translation>il n’y a pas de conseiller pour les règles «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>roadblocks are always tried: name only buildings</source>
        <translation>les barrages sont toujours essayés&#xa0;: n’indiquez que des bâtiments</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sends no patrol that houses need</source>
        <translation>«&#xa0;%1&#xa0;» n’envoie aucun promeneur dont les maisons aient besoin</translation>
    </message>
    <message>
        <source>no type is named</source>
        <translation>aucun type n’est indiqué</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a service building</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un bâtiment de service</translation>
    </message>
    <message>
        <source>type</source>
        <translation>type</translation>
    </message>
    <message>
        <source>Gain of about %1</source>
        <translation>Gain d’environ %1</translation>
    </message>
    <message>
        <source>Gain %1 · houses gained %2, lost %3</source>
        <translation>Gain %1 · maisons gagnées %2, perdues %3</translation>
    </message>
    <message>
        <source>Uses the long way home</source>
        <translation>Tire parti du long retour</translation>
    </message>
    <message>
        <source>Built: %1</source>
        <translation>Bâti&#xa0;: %1</translation>
    </message>
    <message>
        <source>#%1 at %2</source>
        <translation>Nº %1 en %2</translation>
    </message>
    <message>
        <source>There is no legal place for it by a road.</source>
        <translation>Il n’y a aucun emplacement permis au bord d’une route.</translation>
    </message>
    <message>
        <source>No place brings a gain.</source>
        <translation>Aucun emplacement n’apporte de gain.</translation>
    </message>
    <message>
        <source>Every house is served already.</source>
        <translation>Toutes les maisons sont déjà desservies.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>Serve district</source>
        <translation>Desservir le quartier</translation>
    </message>
    <message>
        <source>No house is left unserved</source>
        <translation>Toutes les maisons sont desservies</translation>
    </message>
    <message>
        <source>Houses still in want: %1</source>
        <translation>Maisons encore mal desservies&#xa0;: %1</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Find places</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Show the gain of every legal place on the map</source>
        <translation>Affiche sur la carte le gain de chaque emplacement permis</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bâtir</translation>
    </message>
    <message>
        <source>What to find a place for</source>
        <translation>Ce qu’il faut placer</translation>
    </message>
    <message>
        <source>Tick at least one building under With</source>
        <translation>Cochez au moins un bâtiment sous Avec</translation>
    </message>
    <message>
        <source>There is no house in the selection</source>
        <translation>Il n’y a aucune maison dans la sélection</translation>
    </message>
    <message>
        <source>There is no house to serve</source>
        <translation>Il n’y a aucune maison à desservir</translation>
    </message>
    <message>
        <source>Serve the whole city</source>
        <translation>Desservir toute la cité</translation>
    </message>
    <message>
        <source>Serve this district</source>
        <translation>Desservir ce quartier</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>The buildings that a plan may use</source>
        <translation>Les bâtiments qu’un plan peut utiliser</translation>
    </message>
    <message>
        <source>%1 % of the time</source>
        <translation>%1&#xa0;% du temps</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>parfois</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>It has %1 %2: %3.</source>
        <translation>Elle reçoit le service «&#xa0;%1&#xa0;» %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>It never has %1: %2.</source>
        <translation>Elle ne reçoit jamais le service «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has no exit tile</source>
        <translation>%1 n’a pas de case de sortie</translation>
    </message>
    <message>
        <source>no road joins it to %1</source>
        <translation>aucune route ne la relie avec %1</translation>
    </message>
    <message>
        <source>%1 is near enough, but no trainee gets there</source>
        <translation>%1 est assez proche, mais aucun élève n’y parvient</translation>
    </message>
    <message>
        <source>%1 is near enough, but has no staff</source>
        <translation>%1 est assez proche, mais n’a pas de personnel</translation>
    </message>
    <message>
        <source>cut off by %1</source>
        <translation>isolée par %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) beyond %1&apos;s reach</source>
        <translation>
            <numerusform>à %n case au-delà de ce qu’atteint %1</numerusform>
            <numerusform>à %n cases au-delà de ce qu’atteint %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>it is %1 from %2, so only walkers going home or to a venue pass it</source>
        <translation>elle est %1, depuis %2, si bien que seuls y passent les promeneurs qui rentrent ou vont à un spectacle</translation>
    </message>
    <message>
        <source>it is %1 from %2</source>
        <translation>elle est %1, depuis %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 qu’envoie %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 must choose this way at %n junction(s), the first at %2</source>
        <translation>
            <numerusform>%1 doit choisir ce chemin à %n carrefour, à commencer par celui en %2</numerusform>
            <numerusform>%1 doit choisir ce chemin à %n carrefours, à commencer par celui en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes too seldom for a service that lasts %2 days</source>
        <translation>%1 passe trop rarement pour un service qui dure %2 jours</translation>
    </message>
    <message>
        <source>the roadblock at %1</source>
        <translation>le barrage en %1</translation>
    </message>
    <message numerus="yes">
        <source>It is never served: no road passes within %n tile(s) of it.</source>
        <translation>
            <numerusform>Elle n’est jamais desservie&#xa0;: aucune route ne passe à %n case ou moins.</numerusform>
            <numerusform>Elle n’est jamais desservie&#xa0;: aucune route ne passe à %n cases ou moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 more like it)</source>
        <translation>%1 (et %2 de plus dans le même cas)</translation>
    </message>
    <message>
        <source>has no exit tile: no road shares an edge with it</source>
        <translation>n’a pas de case de sortie&#xa0;: aucune route ne borde ce bâtiment</translation>
    </message>
    <message>
        <source>has no venue that its %1s can walk to</source>
        <translation>n’a aucun lieu de spectacle où ses élèves (%1) puissent se rendre</translation>
    </message>
    <message>
        <source>sends nobody: no school&apos;s %1 can walk to it</source>
        <translation>n’envoie personne&#xa0;: aucun élève %1 ne peut s’y rendre</translation>
    </message>
    <message>
        <source>has no way home for its %1, who vanishes at %2</source>
        <translation>n’a pas de chemin de retour pour son %1, qui disparaît en %2</translation>
    </message>
    <message>
        <source>never has %1</source>
        <translation>ne reçoit jamais&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n (house is|houses are) sometimes without %1: %2 has it %3</source>
        <translation>
            <numerusform>%n maison est parfois sans %1&#xa0;: %2 en bénéficie %3</numerusform>
            <numerusform>%n maisons sont parfois sans %1&#xa0;: %2 en bénéficie %3</numerusform>
        </translation>
    </message>
    <message>
        <source>stands where nothing can be built: %1</source>
        <translation>se trouve sur un terrain inconstructible&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 at %2 is in the document, but something else has its place. Erase that, and it is built</source>
        <translation>%1 en %2 figure dans le document, mais sa place est prise. Libérez-la pour que ce bâtiment soit construit</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Cité</translation>
    </message>
    <message>
        <source>Coverage over time</source>
        <translation>Desserte dans le temps</translation>
    </message>
    <message>
        <source>Waiting times</source>
        <translation>Temps d’attente</translation>
    </message>
    <message>
        <source>Coverage by house</source>
        <translation>Desserte par maison</translation>
    </message>
    <message>
        <source>Walkers out</source>
        <translation>Promeneurs dehors</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>cycles</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
    <message>
        <source>walkers_out</source>
        <translation>promeneurs dehors</translation>
    </message>
    <message>
        <source>walkers_sent</source>
        <translation>promeneurs envoyés</translation>
    </message>
    <message>
        <source>houses</source>
        <translation>maisons</translation>
    </message>
    <message>
        <source>houses_served</source>
        <translation>maisons desservies</translation>
    </message>
    <message>
        <source>layout text</source>
        <translation>un plan en texte</translation>
    </message>
    <message>
        <source>City as &amp;layout text…</source>
        <translation>Cité en &amp;plan texte…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of scenery</source>
        <translation>
            <numerusform>%n case de décor</numerusform>
            <numerusform>%n cases de décor</numerusform>
        </translation>
    </message>
    <message>
        <source>the walkers&apos; settings</source>
        <translation>les réglages des promeneurs</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>le joueur</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>la graine</translation>
    </message>
    <message>
        <source>the start time</source>
        <translation>l’heure de début</translation>
    </message>
    <message>
        <source>the size of a tile, or the map&apos;s place on Earth</source>
        <translation>la taille d’une case, ou la position de la carte sur Terre</translation>
    </message>
    <message>
        <source>a chart has no tiles, so it cannot be layout text</source>
        <translation>une carte marine n’a pas de cases, et ne peut donc pas devenir un plan en texte</translation>
    </message>
    <message>
        <source>layout text has at most %1 rows of %1 cells, not %2 x %3</source>
        <translation>un plan en texte compte au plus %1 lignes de %1 cellules, et non %2 x %3</translation>
    </message>
    <message>
        <source>layout text cannot hold %1</source>
        <translation>un plan en texte ne peut pas contenir %1</translation>
    </message>
    <message>
        <source>layout text has at most %1 rows of %1 cells</source>
        <translation>un plan en texte compte au plus %1 lignes de %1 cellules</translation>
    </message>
    <message>
        <source>there is no grid of letters in it</source>
        <translation>il ne contient aucune grille de lettres</translation>
    </message>
    <message>
        <source>row %1, column %2 (line %3)</source>
        <translation>rangée %1, colonne %2 (ligne %3)</translation>
    </message>
    <message>
        <source>%1; if this line is a title, start it with #</source>
        <translation>%1&#xa0;; si cette ligne est un titre, commencez-la par #</translation>
    </message>
    <message>
        <source>%1 that starts here is cut by line %2: an empty line inside the grid is a row of grass</source>
        <translation>%1 qui commence ici s’interrompt à la ligne %2&#xa0;: une ligne vide dans la grille est une rangée d’herbe</translation>
    </message>
    <message>
        <source>%1 that starts here is %2 x %3 tiles, but row %4, column %5 is not a free &quot;%6&quot;</source>
        <translation>%1 qui commence ici fait %2 x %3 cases, mais la rangée %4, colonne %5 n’est pas un «&#xa0;%6&#xa0;» libre</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>un tableau de nombres</translation>
    </message>
    <message>
        <source>ordinary text</source>
        <translation>du texte ordinaire</translation>
    </message>
    <message>
        <source>this is %1, not a city&apos;s grid of letters</source>
        <translation>c’est %1, pas la grille de lettres d’une ville</translation>
    </message>
    <message numerus="yes">
        <source>the land under %n built tile(s)</source>
        <translation>
            <numerusform>le terrain sous %n case bâtie</numerusform>
            <numerusform>le terrain sous %n cases bâties</numerusform>
        </translation>
    </message>
    <message>
        <source>a name is 1 to %1 of a-z, 0-9 and _</source>
        <translation>un nom compte de 1 à %1 caractères parmi a-z, 0-9 et _</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a road tool</source>
        <translation>«&#xa0;%1&#xa0;» est le nom d’un outil de route</translation>
    </message>
    <message>
        <source>must be a part of the footprint</source>
        <translation>doit faire partie de l’emprise</translation>
    </message>
    <message>
        <source>needs an even width</source>
        <translation>demande une largeur paire</translation>
    </message>
    <message>
        <source>%1 is the id of open ground or of a road</source>
        <translation>%1 est l’identifiant du sol nu ou d’une route</translation>
    </message>
    <message>
        <source>expected a colour such as #2f9be0</source>
        <translation>il faut une couleur telle que #2f9be0</translation>
    </message>
    <message>
        <source>expected one ASCII character</source>
        <translation>il faut un seul caractère ASCII</translation>
    </message>
    <message>
        <source>a catalogue has at most %1 services</source>
        <translation>un catalogue compte au plus %1 services</translation>
    </message>
    <message>
        <source>% of houses</source>
        <translation>% des maisons</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>le bâtiment %1</translation>
    </message>
    <message>
        <source>its service is not in the catalogue</source>
        <translation>son service ne figure pas dans le catalogue</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>promeneur</translation>
    </message>
    <message>
        <source>building type</source>
        <translation>type de bâtiment</translation>
    </message>
    <message>
        <source>a map adds at most %1 types</source>
        <translation>une carte ajoute au plus %1 types</translation>
    </message>
    <message>
        <source>there is already a type &quot;%1&quot;</source>
        <translation>il existe déjà un type «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>a venue needs &quot;sends&quot;</source>
        <translation>un lieu de spectacle demande «&#xa0;sends&#xa0;»</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>Types propres</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Construire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A plain road has no side strips</source>
        <translation>Une simple route n’a pas de bas-côtés</translation>
    </message>
    <message>
        <source>There is already a road here</source>
        <translation>Il y a déjà une route ici</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Hors de la carte</translation>
    </message>
    <message>
        <source>There is already a roadblock here</source>
        <translation>Il y a déjà un barrage ici</translation>
    </message>
    <message>
        <source>There is no roadblock here</source>
        <translation>Il n’y a pas de barrage ici</translation>
    </message>
    <message>
        <source>A roadblock goes on a road</source>
        <translation>Un barrage se pose sur une route</translation>
    </message>
    <message>
        <source>A roadblock cannot stand on a bridge</source>
        <translation>Un barrage ne peut pas se trouver sur un pont</translation>
    </message>
    <message>
        <source>This road is part of %1</source>
        <translation>Cette route ne fait qu’un avec %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Placer&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Place %n building(s)</source>
        <translation>
            <numerusform>Placer&#xa0;: %n bâtiment</numerusform>
            <numerusform>Placer&#xa0;: %n bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to place</source>
        <translation>Il n’y a rien à placer</translation>
    </message>
    <message>
        <source>Nothing is built here</source>
        <translation>Rien n’est bâti ici</translation>
    </message>
    <message>
        <source>No building has its north corner at %1</source>
        <translation>Aucun bâtiment n’a son coin nord en %1</translation>
    </message>
    <message>
        <source>No walker is named</source>
        <translation>Aucun promeneur n’est indiqué</translation>
    </message>
    <message>
        <source>%1 at %2 needs its type as it is: erase it first</source>
        <translation>Le type doit rester tel quel pour %1 en %2&#xa0;: effacez d’abord ce bâtiment</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>avenue</source>
        <translation>avenue</translation>
    </message>
    <message>
        <source>boulevard</source>
        <translation>boulevard</translation>
    </message>
    <message>
        <source>Place roadblock</source>
        <translation>Placer un barrage</translation>
    </message>
    <message>
        <source>Remove roadblock</source>
        <translation>Retirer le barrage</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Démolir</translation>
    </message>
    <message>
        <source>Change building</source>
        <translation>Modifier le bâtiment</translation>
    </message>
    <message>
        <source>Change walkers</source>
        <translation>Modifier les promeneurs</translation>
    </message>
    <message>
        <source>Change building types</source>
        <translation>Modifier les types de bâtiment</translation>
    </message>
    <message>
        <source>Cannot build on water</source>
        <translation>Impossible de bâtir sur l’eau</translation>
    </message>
    <message>
        <source>Cannot build in a forest</source>
        <translation>Impossible de bâtir en forêt</translation>
    </message>
    <message>
        <source>Cannot build on rock</source>
        <translation>Impossible de bâtir sur la roche</translation>
    </message>
    <message>
        <source>A building is in the way</source>
        <translation>Un bâtiment fait obstacle</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A road is in the way</source>
        <translation>Une route fait obstacle</translation>
    </message>
    <message>
        <source>A roadblock is in the way</source>
        <translation>Un barrage fait obstacle</translation>
    </message>
    <message>
        <source>city</source>
        <translation>cité</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Il n’y a rien à coller</translation>
    </message>
    <message>
        <source>Parts of the layout overlap or lie outside it</source>
        <translation>Des éléments du plan se chevauchent ou en débordent</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>the rules &quot;%1&quot; have no settings for walkers</source>
        <translation>les règles «&#xa0;%1&#xa0;» n’ont pas de réglages pour les promeneurs</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>jeu de règles</translation>
    </message>
    <message>
        <source>short</source>
        <translation>court</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>long</source>
        <translation>long</translation>
    </message>
    <message>
        <source>building</source>
        <translation>bâtiment</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>walker_sent</source>
        <translation>promeneur envoyé</translation>
    </message>
    <message>
        <source>comes out</source>
        <translation>sort</translation>
    </message>
    <message>
        <source>turn_around</source>
        <translation>demi-tour</translation>
    </message>
    <message>
        <source>turns round</source>
        <translation>fait demi-tour</translation>
    </message>
    <message>
        <source>walker_home</source>
        <translation>promeneur rentré</translation>
    </message>
    <message>
        <source>is home</source>
        <translation>est rentré</translation>
    </message>
    <message>
        <source>trainee_arrived</source>
        <translation>élève arrivé</translation>
    </message>
    <message>
        <source>reaches its venue</source>
        <translation>atteint son lieu de spectacle</translation>
    </message>
    <message>
        <source>walker_lost</source>
        <translation>promeneur perdu</translation>
    </message>
    <message>
        <source>has no way to go, and vanishes</source>
        <translation>n’a nulle part où aller, et disparaît</translation>
    </message>
    <message>
        <source>service_lapsed</source>
        <translation>service interrompu</translation>
    </message>
    <message>
        <source>loses a service</source>
        <translation>perd un service</translation>
    </message>
    <message>
        <source>walkers</source>
        <translation>promeneurs</translation>
    </message>
    <message>
        <source>One drag lays at most %1 tiles</source>
        <translation>Un tracé pose au plus %1 cases</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>This map no longer has that type of building</source>
        <translation>Cette carte n’a plus ce type de bâtiment</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 tiles.</source>
        <translation>%1 × %2 cases.</translation>
    </message>
    <message numerus="yes">
        <source>Its %1 patrols %n tile(s), once a trainee has come.</source>
        <translation>
            <numerusform>Son %1 parcourt %n case, une fois un élève arrivé.</numerusform>
            <numerusform>Son %1 parcourt %n cases, une fois un élève arrivé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %1 patrols %n tile(s).</source>
        <translation>
            <numerusform>Son %1 parcourt %n case.</numerusform>
            <numerusform>Son %1 parcourt %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>It trains %1s, who walk to a venue.</source>
        <translation>Il forme des élèves (%1), qui se rendent à un lieu de spectacle.</translation>
    </message>
    <message>
        <source>Its road stops patrols, as a roadblock does.</source>
        <translation>Sa route arrête les promeneurs, comme un barrage.</translation>
    </message>
    <message>
        <source>Drag for a row or a block.</source>
        <translation>Faites glisser pour une rangée ou un îlot.</translation>
    </message>
    <message>
        <source>Drag from end to end. It goes round obstacles, and bridges water.</source>
        <translation>Faites glisser d’un bout à l’autre. Elle contourne les obstacles et enjambe l’eau.</translation>
    </message>
    <message>
        <source>A road with a planted strip on one side. Rotate to change the side.</source>
        <translation>Une route bordée d’une bande plantée. Pivotez pour changer de côté.</translation>
    </message>
    <message>
        <source>A road with a planted strip on each side.</source>
        <translation>Une route bordée d’une bande plantée de chaque côté.</translation>
    </message>
    <message>
        <source>Coverage is being worked out</source>
        <translation>Calcul de la desserte en cours</translation>
    </message>
    <message>
        <source>Longest wait between visits (days)</source>
        <translation>Plus longue attente entre deux passages (jours)</translation>
    </message>
    <message>
        <source>Houses that wait no longer (%)</source>
        <translation>Maisons n’attendant pas plus (%)</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Promeneur</translation>
    </message>
    <message>
        <source>Always (houses)</source>
        <translation>Toujours (maisons)</translation>
    </message>
    <message>
        <source>Sometimes (houses)</source>
        <translation>Parfois (maisons)</translation>
    </message>
    <message>
        <source>Never (houses)</source>
        <translation>Jamais (maisons)</translation>
    </message>
    <message>
        <source>Longest wait (days)</source>
        <translation>Plus longue attente (jours)</translation>
    </message>
    <message>
        <source>%1 (% of time)</source>
        <translation>%1 (% du temps)</translation>
    </message>
    <message>
        <source>Home: %1</source>
        <translation>Origine&#xa0;: %1</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>certain</translation>
    </message>
    <message>
        <source>road tiles</source>
        <translation>cases de route</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>possible</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>observé</translation>
    </message>
    <message>
        <source>longest_way_home</source>
        <translation>plus long retour</translation>
    </message>
    <message numerus="yes">
        <source>%1; waits up to %n day(s)</source>
        <translation>
            <numerusform>%1&#xa0;; attend jusqu’à %n jour</numerusform>
            <numerusform>%1&#xa0;; attend jusqu’à %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (house loses|houses lose) %1</source>
        <translation>
            <numerusform>%n maison perd&#xa0;: %1</numerusform>
            <numerusform>%n maisons perdent&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (house gains|houses gain) %1</source>
        <translation>
            <numerusform>%n maison gagne&#xa0;: %1</numerusform>
            <numerusform>%n maisons gagnent&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (house is|houses are) no longer sure of %1</source>
        <translation>
            <numerusform>%n maison ne reçoit plus à coup sûr&#xa0;: %1</numerusform>
            <numerusform>%n maisons ne reçoivent plus à coup sûr&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (house becomes|houses become) sure of %1</source>
        <translation>
            <numerusform>%n maison reçoit à coup sûr&#xa0;: %1</numerusform>
            <numerusform>%n maisons reçoivent à coup sûr&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>other services</source>
        <translation>autres services</translation>
    </message>
    <message>
        <source>No house gains or loses a service</source>
        <translation>Aucune maison ne gagne ni ne perd de service</translation>
    </message>
    <message>
        <source>No exit tile: no road shares an edge with it</source>
        <translation>Pas de case de sortie&#xa0;: aucune route ne le borde</translation>
    </message>
    <message>
        <source>No venue that its trainees can walk to</source>
        <translation>Aucun lieu de spectacle où ses élèves puissent se rendre</translation>
    </message>
    <message numerus="yes">
        <source>Trainees can walk to %n venue(s)</source>
        <translation>
            <numerusform>Les élèves peuvent rejoindre %n lieu de spectacle</numerusform>
            <numerusform>Les élèves peuvent rejoindre %n lieux de spectacle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach %n tile(s)</source>
        <translation>
            <numerusform>Portée&#xa0;: %n case</numerusform>
            <numerusform>Portée&#xa0;: %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Exit %1; entry %2</source>
        <translation>Sortie %1&#xa0;; entrée %2</translation>
    </message>
    <message>
        <source>Road tiles: %1 certain, %2 possible</source>
        <translation>Cases de route&#xa0;: %1 certaines, %2 possibles</translation>
    </message>
    <message>
        <source>No way home from %1</source>
        <translation>Retour impossible depuis %1</translation>
    </message>
    <message>
        <source>It will send nobody until a school&apos;s trainee can walk to it</source>
        <translation>Il n’enverra personne tant que l’élève d’une école ne pourra pas s’y rendre</translation>
    </message>
    <message numerus="yes">
        <source>%n (new house is|new houses are) within reach of every service</source>
        <translation>
            <numerusform>%n nouvelle maison est à portée de tous les services</numerusform>
            <numerusform>%n nouvelles maisons sont à portée de tous les services</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (new house is|new houses are) out of reach of %1</source>
        <translation>
            <numerusform>%n nouvelle maison est hors de portée de&#xa0;: %1</numerusform>
            <numerusform>%n nouvelles maisons sont hors de portée de&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>New building type</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>Type a name to add a building type to this map and its palette.</source>
        <translation>Saisissez un nom pour ajouter un type de bâtiment à cette carte et à sa palette.</translation>
    </message>
    <message>
        <source>Building type: %1</source>
        <translation>Type de bâtiment&#xa0;: %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Envoie</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Counts as a house</source>
        <translation>Compte comme maison</translation>
    </message>
    <message>
        <source>Remove type</source>
        <translation>Retirer ce type</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 j</translation>
    </message>
    <message>
        <source>No walker comes</source>
        <translation>Aucun passage</translation>
    </message>
    <message>
        <source>Under 3 a year</source>
        <translation>Moins de 3 par an</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Reach of all buildings</source>
        <translation>Portée de tous les bâtiments</translation>
    </message>
    <message>
        <source>The roads that walkers can get to. Select a building to see only its service.</source>
        <translation>Les routes que les promeneurs peuvent atteindre. Sélectionnez un bâtiment pour ne voir que son service.</translation>
    </message>
    <message>
        <source>Every service is certain</source>
        <translation>Tous les services sont certains</translation>
    </message>
    <message>
        <source>Every service is possible</source>
        <translation>Tous les services sont possibles</translation>
    </message>
    <message>
        <source>Some are possible</source>
        <translation>Certains sont possibles</translation>
    </message>
    <message>
        <source>Exit tile</source>
        <translation>Case de sortie</translation>
    </message>
    <message>
        <source>House coverage</source>
        <translation>Desserte des maisons</translation>
    </message>
    <message>
        <source>Always served</source>
        <translation>Toujours desservie</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Parfois</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Buildings and walkers</source>
        <translation>Bâtiments et promeneurs</translation>
    </message>
    <message>
        <source>Walker traffic</source>
        <translation>Trafic des promeneurs</translation>
    </message>
    <message>
        <source>How many walkers cross each road tile in a year.</source>
        <translation>Nombre de promeneurs qui traversent chaque case de route en un an.</translation>
    </message>
    <message>
        <source>No way home</source>
        <translation>Retour impossible</translation>
    </message>
    <message>
        <source>Exit and entry</source>
        <translation>Sortie et entrée</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Selected patrol</source>
        <translation>Parcours sélectionné</translation>
    </message>
    <message>
        <source>The reach of the selected building or walker, and what keeps a selected house from being served.</source>
        <translation>La portée du bâtiment ou du promeneur sélectionné, et ce qui empêche de desservir la maison sélectionnée.</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Certain</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Possible</translation>
    </message>
    <message>
        <source>Turn-around</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Way home</source>
        <translation>Chemin du retour</translation>
    </message>
    <message>
        <source>Cause of a lack</source>
        <translation>Cause d’un manque</translation>
    </message>
    <message>
        <source>Year %1, month %2, day %3</source>
        <translation>An %1, mois %2, jour %3</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Mois %1</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>jour %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>%1 f</source>
        <translation>%1 im.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 images/s</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 alone had the lowest, so it went that way</source>
        <translation>seule la direction %1 avait la plus basse, et il l’a prise</translation>
    </message>
    <message>
        <source>%1 ways tied for the lowest</source>
        <translation>%1 directions avaient la plus basse</translation>
    </message>
    <message>
        <source>%1, and it kept its heading, %2</source>
        <translation>%1, et il a gardé sa direction, %2</translation>
    </message>
    <message>
        <source>%1; it could not go straight on, and turned %2</source>
        <translation>%1&#xa0;; il ne pouvait pas continuer tout droit, et a tourné en direction %2</translation>
    </message>
    <message>
        <source>%1, and the tile&apos;s random byte pointed %2</source>
        <translation>%1, et l’octet aléatoire de la case indiquait %2</translation>
    </message>
    <message>
        <source>%1; the tile&apos;s random byte pointed %2, which was shut or backwards, so it lowered its countdown and turned on to %3</source>
        <translation>%1&#xa0;; l’octet aléatoire de la case indiquait %2, direction fermée ou à rebours&#xa0;: il a baissé son décompte et tourné jusqu’à la direction %3</translation>
    </message>
    <message>
        <source>%1; the tile&apos;s random byte pointed %2, which was shut or backwards, and its countdown ran out, so it drew %3 at random</source>
        <translation>%1&#xa0;; l’octet aléatoire de la case indiquait %2, direction fermée ou à rebours, et son décompte était épuisé&#xa0;: il a tiré au sort la direction %3</translation>
    </message>
    <message>
        <source>%1, and it drew %2 at random</source>
        <translation>%1, et il a tiré au sort la direction %2</translation>
    </message>
    <message>
        <source>Coming out at %1</source>
        <translation>À la sortie, en %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>%1 the marks were %2: %3.</source>
        <translation>%1, les marques valaient %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 no side was open, which ends a patrol.</source>
        <translation>%1, aucun côté n’était ouvert, ce qui met fin au parcours.</translation>
    </message>
    <message>
        <source>%1 a roadblock or gatehouse left it one way on, so it went %2.</source>
        <translation>%1, un barrage ou un corps de garde ne lui laissait qu’une issue&#xa0;: il est donc parti en direction %2.</translation>
    </message>
    <message>
        <source>%1 the road left it one way on, so it went %2.</source>
        <translation>%1, la route ne lui laissait qu’une issue&#xa0;: il est donc parti en direction %2.</translation>
    </message>
    <message>
        <source>With nowhere to go, it shows for %1 frames.</source>
        <translation>N’ayant nulle part où aller, il reste visible %1 images.</translation>
    </message>
    <message>
        <source>At speed value 0 it neither moves nor spends its budget.</source>
        <translation>À la valeur de vitesse 0, il n’avance pas et n’entame pas son plafond.</translation>
    </message>
    <message>
        <source>A %1 patrol has a budget of %2, and each frame spends the speed value, %3: %4 is left.</source>
        <translation>Un parcours %1 a un plafond de %2, dont chaque image retire la valeur de vitesse, %3&#xa0;: il reste %4.</translation>
    </message>
    <message>
        <source>its budget of %1 was spent</source>
        <translation>son plafond de %1 était épuisé</translation>
    </message>
    <message>
        <source>no side was open</source>
        <translation>aucun côté n’était ouvert</translation>
    </message>
    <message>
        <source>it passed its start tile with half its budget spent</source>
        <translation>il est repassé par sa case de départ, la moitié de son plafond dépensée</translation>
    </message>
    <message>
        <source>Its patrol ended on frame %1, tile %2: %3.</source>
        <translation>Son parcours s’est achevé à l’image %1, case %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation>%1 en formation</translation>
    </message>
    <message>
        <source>With no staff it sends no %1.</source>
        <translation>Sans personnel, il n’envoie aucun %1.</translation>
    </message>
    <message>
        <source>It has no show days, so it sends no %1 until a trainee comes.</source>
        <translation>Sans jours de spectacle, il n’envoie aucun %1 avant l’arrivée d’un élève.</translation>
    </message>
    <message>
        <source>It sends its next %1 every %2 days, whatever the others are doing.</source>
        <translation>Il envoie un %1 tous les %2 jours, quoi que fassent les autres.</translation>
    </message>
    <message>
        <source>Its %1 is out. The next comes %2 after that one has gone.</source>
        <translation>Son %1 est dehors. Le suivant sortira %2 après son retour.</translation>
    </message>
    <message numerus="yes">
        <source>%n cycle(s)</source>
        <translation>
            <numerusform>%n cycle</numerusform>
            <numerusform>%n cycles</numerusform>
        </translation>
    </message>
    <message>
        <source>Its %1 waits for a venue that a road leads to, with at most %2 show days.</source>
        <translation>Son %1 attend un lieu de spectacle relié par la route, ayant au plus %2 jours de spectacle.</translation>
    </message>
    <message>
        <source>It sends its %1 when its counter, now %2, exceeds its delay of %3.</source>
        <translation>Il envoie son %1 quand son compteur, actuellement à %2, dépasse son délai de %3.</translation>
    </message>
    <message>
        <source>It takes the shortest road, through roadblocks, to %1. Of the venues with at most %2 show days, that had the least distance plus twice its show days.</source>
        <translation>Il prend le plus court chemin, barrages compris, vers %1. Parmi les lieux ayant au plus %2 jours de spectacle, c’est celui dont la distance, plus deux fois ses jours de spectacle, est la moindre.</translation>
    </message>
    <message>
        <source>way_to_venue</source>
        <translation>trajet vers le spectacle</translation>
    </message>
    <message>
        <source>Venue: %1</source>
        <translation>Lieu de spectacle&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>To turn for home it hopped %n subdivision(s) back, to its tile&apos;s centre.</source>
        <translation>
            <numerusform>Pour faire demi-tour, il a sauté de %n subdivision en arrière, jusqu’au centre de sa case.</numerusform>
            <numerusform>Pour faire demi-tour, il a sauté de %n subdivisions en arrière, jusqu’au centre de sa case.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To turn for home it hopped %n subdivision(s) ahead, to its tile&apos;s centre.</source>
        <translation>
            <numerusform>Pour faire demi-tour, il a sauté de %n subdivision en avant, jusqu’au centre de sa case.</numerusform>
            <numerusform>Pour faire demi-tour, il a sauté de %n subdivisions en avant, jusqu’au centre de sa case.</numerusform>
        </translation>
    </message>
    <message>
        <source>No road of %1 tiles or fewer leads home from here: if its patrol ends here, it vanishes.</source>
        <translation>Aucun chemin de %1 cases ou moins ne le ramène d’ici&#xa0;: si son parcours s’achève ici, il disparaît.</translation>
    </message>
    <message>
        <source>It takes the shortest road to %1, through roadblocks, serving on the way.</source>
        <translation>Il prend le plus court chemin vers %1, barrages compris, et dessert les maisons au passage.</translation>
    </message>
    <message>
        <source>way_home</source>
        <translation>chemin du retour</translation>
    </message>
    <message>
        <source>It sends nobody: no road shares an edge with it. Corners, roadblocks and bridges do not count.</source>
        <translation>Il n’envoie personne&#xa0;: aucune route ne le borde. Les coins, les barrages et les ponts ne comptent pas.</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>sortie</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>Its exit is the first road clockwise from north, and its entry the first row by row, corners included. They differ, so its %1 goes home to %2 however far that is.</source>
        <translation>Sa sortie est la première route en tournant depuis le nord dans le sens horaire, et son entrée la première ligne par ligne, coins compris. Comme elles diffèrent, son %1 rentre en %2, si loin que ce soit.</translation>
    </message>
    <message>
        <source>a record&apos;s numbers must follow a {</source>
        <translation>les nombres d’un enregistrement doivent suivre un {</translation>
    </message>
    <message>
        <source>a record has %1 numbers, not %2</source>
        <translation>un enregistrement compte %1 nombres, et non %2</translation>
    </message>
    <message>
        <source>the speed, %1, is negative</source>
        <translation>la vitesse, %1, est négative</translation>
    </message>
    <message>
        <source>the file is cut off: the line ALL ENEMIES never comes</source>
        <translation>le fichier est tronqué&#xa0;: la ligne ALL ENEMIES manque</translation>
    </message>
    <message>
        <source>not a Figure_Model file: it has no line ALL FIGURES</source>
        <translation>ce n’est pas un fichier Figure_Model&#xa0;: il n’a pas de ligne ALL FIGURES</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Valeur %1</translation>
    </message>
    <message>
        <source>Zoom in on a walker to see its subdivisions.</source>
        <translation>Zoomez sur un promeneur pour voir ses subdivisions.</translation>
    </message>
    <message>
        <source>home</source>
        <translation>origine</translation>
    </message>
    <message>
        <source>state</source>
        <translation>état</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>dessin</translation>
    </message>
    <message>
        <source>subdivision</source>
        <translation>subdivision</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>cap</translation>
    </message>
    <message>
        <source>speed_value</source>
        <translation>valeur de vitesse</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>budget</translation>
    </message>
    <message>
        <source>turns_clockwise</source>
        <translation>tourne en sens horaire</translation>
    </message>
    <message>
        <source>countdown</source>
        <translation>décompte</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>compteur</translation>
    </message>
    <message>
        <source>show_days</source>
        <translation>jours de spectacle</translation>
    </message>
    <message>
        <source>Speed value</source>
        <translation>Valeur de vitesse</translation>
    </message>
    <message>
        <source>As in Figure_Model files. 6 is one subdivision a frame.</source>
        <translation>Comme dans les fichiers Figure_Model. 6 vaut une subdivision par image.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Its budget: 2304, 3072 or 3840.</source>
        <translation>Son plafond&#xa0;: 2304, 3072 ou 3840.</translation>
    </message>
    <message>
        <source>Staffing</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Fewer staff wait longer between walkers, and none send nobody.</source>
        <translation>Moins il y a de personnel, plus les promeneurs sont espacés&#xa0;; sans personnel, aucun ne sort.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>its records end before that of any walker</source>
        <translation>ses enregistrements s’arrêtent avant celui du premier promeneur</translation>
    </message>
    <message>
        <source>This %1</source>
        <translation>Ce bâtiment&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Chaque %1</translation>
    </message>
    <message>
        <source>Speed value of all</source>
        <translation>Valeur de vitesse de tous</translation>
    </message>
    <message>
        <source>Sets every sort of walker. Select a building to set one sort, or one building.</source>
        <translation>Règle tous les promeneurs. Sélectionnez un bâtiment pour n’en régler qu’une sorte, ou que ce bâtiment.</translation>
    </message>
    <message>
        <source>Figure_Model files (*.txt)</source>
        <translation>Fichiers Figure_Model (*.txt)</translation>
    </message>
    <message>
        <source>Takes each walker&apos;s speed from a Figure_Model file of the game.</source>
        <translation>Lit la vitesse de chaque promeneur dans un fichier Figure_Model du jeu.</translation>
    </message>
    <message>
        <source>Reset all walkers</source>
        <translation>Rétablir tous les promeneurs</translation>
    </message>
    <message>
        <source>Place a fountain by a road</source>
        <translation>Placez une fontaine au bord d’une route</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Subdivisions a frame</source>
        <translation>Subdivisions par image</translation>
    </message>
    <message>
        <source>Frames a tile</source>
        <translation>Images par case</translation>
    </message>
    <message>
        <source>Subdivisions a day</source>
        <translation>Subdivisions par jour</translation>
    </message>
    <message>
        <source>Tiles a day</source>
        <translation>Cases par jour</translation>
    </message>
    <message>
        <source>Initial motif</source>
        <translation>Motif initial</translation>
    </message>
    <message>
        <source>Periodic motif</source>
        <translation>Motif périodique</translation>
    </message>
    <message>
        <source>Reach against value 6 (%)</source>
        <translation>Portée par rapport à la valeur 6 (%)</translation>
    </message>
    <message>
        <source>%1 (tiles)</source>
        <translation>%1 (cases)</translation>
    </message>
    <message>
        <source>%1 (frames)</source>
        <translation>%1 (images)</translation>
    </message>
    <message>
        <source>Subdivision occupancy</source>
        <translation>Occupation</translation>
    </message>
    <message>
        <source>Subdivision (15 is the tile centre)</source>
        <translation>Subdivision (15 = centre)</translation>
    </message>
    <message>
        <source>Shown for (frames)</source>
        <translation>Durée (images)</translation>
    </message>
    <message>
        <source>Occupancy: %1, value %2</source>
        <translation>Occupation&#xa0;: %1, valeur %2</translation>
    </message>
    <message>
        <source>Patrol so far</source>
        <translation>Parcours effectué</translation>
    </message>
    <message>
        <source>Whole patrol</source>
        <translation>Parcours entier</translation>
    </message>
    <message>
        <source>Each cycle</source>
        <translation>Chaque cycle</translation>
    </message>
    <message>
        <source>Patrol heat map</source>
        <translation>Carte de chaleur du parcours</translation>
    </message>
    <message>
        <source>From the exit (tiles)</source>
        <translation>Depuis la sortie (cases)</translation>
    </message>
    <message>
        <source>Subdivision</source>
        <translation>Subdivision</translation>
    </message>
    <message>
        <source>Heat map: %1, value %2</source>
        <translation>Carte de chaleur&#xa0;: %1, valeur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) or more</source>
        <translation>
            <numerusform>%n image ou plus</numerusform>
            <numerusform>%n images ou plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrol reach</source>
        <translation>Portée du parcours</translation>
    </message>
    <message>
        <source>Reach (tiles)</source>
        <translation>Portée (cases)</translation>
    </message>
    <message>
        <source>patrolling</source>
        <translation>en parcours</translation>
    </message>
    <message>
        <source>turning</source>
        <translation>en demi-tour</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>returning</source>
        <translation>sur le retour</translation>
    </message>
    <message>
        <source>travelling</source>
        <translation>en trajet</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>disparu</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Place houses and a fountain by a road</source>
        <translation>Placez des maisons et une fontaine au bord d’une route</translation>
    </message>
    <message>
        <source>No building serves houses yet: place a fountain by a road.</source>
        <translation>Aucun bâtiment ne dessert encore les maisons&#xa0;: placez une fontaine au bord d’une route.</translation>
    </message>
    <message>
        <source>Turns patrols back. Gods, heroes, trainees and walkers going home pass it.</source>
        <translation>Fait rebrousser chemin aux promeneurs. Les dieux, les héros, les élèves et ceux qui rentrent le franchissent.</translation>
    </message>
    <message>
        <source>Animals cannot stand in a building</source>
        <translation>Les animaux ne peuvent pas se tenir dans un bâtiment</translation>
    </message>
    <message>
        <source>Animals cannot stand on water</source>
        <translation>Les animaux ne peuvent pas se tenir sur l’eau</translation>
    </message>
    <message>
        <source>Animals cannot stand on rock</source>
        <translation>Les animaux ne peuvent pas se tenir sur la roche</translation>
    </message>
    <message>
        <source>A map holds at most %1 animals</source>
        <translation>Une carte contient au plus %1 animaux</translation>
    </message>
    <message>
        <source>There is no herd to place</source>
        <translation>Il n’y a aucun troupeau à placer</translation>
    </message>
    <message>
        <source>No herd lives here</source>
        <translation>Aucun troupeau ne vit ici</translation>
    </message>
    <message>
        <source>Leaf size</source>
        <translation>Taille des feuilles</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Wild herds</source>
        <translation>Troupeaux sauvages</translation>
    </message>
    <message>
        <source>Only a generated map has wildlife</source>
        <translation>Seule une carte générée a une faune sauvage</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Place herd</source>
        <translation>Placer un troupeau</translation>
    </message>
    <message>
        <source>Scatter herds</source>
        <translation>Disperser des troupeaux</translation>
    </message>
    <message>
        <source>Remove herd</source>
        <translation>Retirer le troupeau</translation>
    </message>
    <message>
        <source>Remove herds</source>
        <translation>Retirer des troupeaux</translation>
    </message>
    <message>
        <source>Set leaf size</source>
        <translation>Régler la taille des feuilles</translation>
    </message>
    <message>
        <source>Set paging radius</source>
        <translation>Régler le rayon de pagination</translation>
    </message>
    <message>
        <source>Set wildlife</source>
        <translation>Régler la faune sauvage</translation>
    </message>
    <message>
        <source>Define species</source>
        <translation>Définir une espèce</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 cases</translation>
    </message>
    <message>
        <source>sleeps, as the map has no player to wake it</source>
        <translation>dort, car la carte n’a pas de joueur pour la réveiller</translation>
    </message>
    <message>
        <source>holds the player</source>
        <translation>contient le joueur</translation>
    </message>
    <message numerus="yes">
        <source>is %n page(s) from the player&apos;s, within the radius of %1</source>
        <translation>
            <numerusform>est à %n page de celle du joueur, en deçà du rayon de %1</numerusform>
            <numerusform>est à %n pages de celle du joueur, en deçà du rayon de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is %n page(s) from the player&apos;s, beyond the radius of %1</source>
        <translation>
            <numerusform>est à %n page de celle du joueur, au-delà du rayon de %1</numerusform>
            <numerusform>est à %n pages de celle du joueur, au-delà du rayon de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It follows its leader, who was %1 away: this herd keeps within %2.</source>
        <translation>Il suit son meneur, qui était à %1&#xa0;: ce troupeau reste groupé à moins de %2.</translation>
    </message>
    <message>
        <source>It turns for home, which was %1 away: its range is %2.</source>
        <translation>Il retourne au gîte, qui était à %1&#xa0;: son rayon d’action est de %2.</translation>
    </message>
    <message>
        <source>It flees the player, seen %1 away: it is shy within %2.</source>
        <translation>Il fuit le joueur, vu à %1&#xa0;: sa distance de fuite est de %2.</translation>
    </message>
    <message>
        <source>It flees %1, seen %2 away: it notices a hunter within %3, or %4 if that is charging.</source>
        <translation>Il fuit %1, en vue à %2&#xa0;: il repère un prédateur à %3, ou à %4 si celui-ci charge.</translation>
    </message>
    <message>
        <source>It is hungry and stalks %1, the nearest prey, %2 away: it sees %3.</source>
        <translation>Il a faim et traque %1, la proie la plus proche, à %2&#xa0;: il voit à %3.</translation>
    </message>
    <message>
        <source>It chases %1, %2 away, and gives up in %3.</source>
        <translation>Il poursuit %1, à %2, et abandonnera dans %3.</translation>
    </message>
    <message>
        <source>It has caught %1, and feeds for another %2.</source>
        <translation>Il a attrapé %1, et se nourrit encore %2.</translation>
    </message>
    <message>
        <source>It cannot stand here, and makes for open ground %1 away.</source>
        <translation>Il ne peut pas rester ici, et gagne un terrain libre à %1.</translation>
    </message>
    <message>
        <source>It cannot stand here, and there is no open ground near.</source>
        <translation>Il ne peut pas rester ici, et il n’y a pas de terrain libre alentour.</translation>
    </message>
    <message>
        <source>It was caught by %1, and respawns at home in %2.</source>
        <translation>Il a été attrapé par %1, et réapparaîtra au gîte dans %2.</translation>
    </message>
    <message>
        <source>Nothing alarms it, so it is %1 for another %2.</source>
        <translation>Rien ne l’inquiète&#xa0;: il reste %1 encore %2.</translation>
    </message>
    <message>
        <source>It is awake: its page %1.</source>
        <translation>Il est éveillé&#xa0;: sa page %1.</translation>
    </message>
    <message>
        <source>It hunts again in %1.</source>
        <translation>Il chassera de nouveau dans %1.</translation>
    </message>
    <message>
        <source>It is asleep: its page %1.</source>
        <translation>Il dort&#xa0;: sa page %1.</translation>
    </message>
    <message>
        <source>It will go on %1 when its page wakes.</source>
        <translation>Au réveil de sa page, il sera toujours %1.</translation>
    </message>
    <message>
        <source>waiting to respawn</source>
        <translation>en attente de réapparition</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>Herd at %1</source>
        <translation>Troupeau en %1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>Meneur&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 herd</source>
        <translation>Troupeau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its leader keeps within %1 of here, and the rest within %2 of it.</source>
        <translation>Son meneur reste à moins de %1 d’ici, et les autres à moins de %2 de lui.</translation>
    </message>
    <message>
        <source>It is wild: it was made from the seed when the player first came near cell %1.</source>
        <translation>Il est sauvage&#xa0;: il est né de la graine quand le joueur s’est approché pour la première fois de la cellule %1.</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>proie</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) came in and %1 went out.</source>
        <translation>
            <numerusform>Entrées&#xa0;: %n page&#xa0;; sorties&#xa0;: %1.</numerusform>
            <numerusform>Entrées&#xa0;: %n pages&#xa0;; sorties&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1 the player was first found by a descent of %n level(s) from the root. %2</source>
        <translation>
            <numerusform>À %1, le joueur a d’abord été trouvé par une descente de %n niveau depuis la racine. %2</numerusform>
            <numerusform>À %1, le joueur a d’abord été trouvé par une descente de %n niveaux depuis la racine. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message numerus="yes">
        <source>At %1 the player left page %2 (%3) and was not in its %4 neighbour, so there was a descent of %n level(s) from the root. %5</source>
        <translation>
            <numerusform>À %1, le joueur a quitté la page %2 (%3) et n’était pas dans la voisine %4, d’où une descente de %n niveau depuis la racine. %5</numerusform>
            <numerusform>À %1, le joueur a quitté la page %2 (%3) et n’était pas dans la voisine %4, d’où une descente de %n niveaux depuis la racine. %5</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 the player left page %2 (%3) and was in its %4 neighbour. %5</source>
        <translation>À %1, le joueur a quitté la page %2 (%3) et a été trouvé dans la voisine %4. %5</translation>
    </message>
    <message>
        <source>The four comparisons hold: %1.</source>
        <translation>Les quatre comparaisons sont vraies&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ring is thrashing: the player has gone back to a page just left %1 times running. The plot &quot;Pages in and out&quot; shows the cost.</source>
        <translation>L’anneau oscille&#xa0;: le joueur est revenu %1 fois de suite sur une page qu’il venait de quitter. Le graphique «&#xa0;Entrées et sorties de pages&#xa0;» en montre le coût.</translation>
    </message>
    <message>
        <source>%1: page %2</source>
        <translation>%1&#xa0;: page %2</translation>
    </message>
    <message>
        <source>%1 link</source>
        <translation>Lien %1</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Fille</translation>
    </message>
    <message>
        <source>Ancestor: the root</source>
        <translation>Ancêtre&#xa0;: la racine</translation>
    </message>
    <message>
        <source>Ancestor: page %1 at depth %2</source>
        <translation>Ancêtre&#xa0;: page %1 à la profondeur %2</translation>
    </message>
    <message>
        <source>Root page</source>
        <translation>Page racine</translation>
    </message>
    <message>
        <source>Page %1 at depth %2</source>
        <translation>Page %1 à la profondeur %2</translation>
    </message>
    <message>
        <source>It is split in four. Only the quarters that are needed are in memory.</source>
        <translation>Elle est divisée en quatre. Seuls les quarts utiles sont en mémoire.</translation>
    </message>
    <message>
        <source>It is active: it %1.</source>
        <translation>Elle est active&#xa0;: elle %1.</translation>
    </message>
    <message>
        <source>It is not active: it %1.</source>
        <translation>Elle est inactive&#xa0;: elle %1.</translation>
    </message>
    <message>
        <source>It is not in memory, as it holds no animal and nothing active.</source>
        <translation>Elle n’est pas en mémoire, car elle ne contient ni animal ni page active.</translation>
    </message>
    <message>
        <source>size</source>
        <translation>taille</translation>
    </message>
    <message>
        <source>x %1 ≥ left %2: %3</source>
        <translation>x %1 ≥ gauche %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>x %1 &lt; right %2: %3</source>
        <translation>x %1 &lt; droite %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>y %1 ≥ top %2: %3</source>
        <translation>y %1 ≥ haut %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>y %1 &lt; bottom %2: %3</source>
        <translation>y %1 &lt; bas %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>tile %1 is off the map</source>
        <translation>la case %1 est hors de la carte</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>un %1</translation>
    </message>
    <message>
        <source>%1 animals are over the limit of %2</source>
        <translation>%1 animaux dépassent la limite de %2</translation>
    </message>
    <message>
        <source>two herds have their home at %1</source>
        <translation>deux troupeaux ont leur gîte en %1</translation>
    </message>
    <message>
        <source>fauna</source>
        <translation>faune</translation>
    </message>
    <message>
        <source>Fauna</source>
        <translation>Faune</translation>
    </message>
    <message>
        <source>&amp;Generated world: seas, lands, towns and wildlife from a seed</source>
        <translation>Monde &amp;généré&#xa0;: mers, terres, villes et faune issues d’une graine</translation>
    </message>
    <message>
        <source>The animals sleep unseen until the map has a player</source>
        <translation>Les animaux dorment, invisibles, tant que la carte n’a pas de joueur</translation>
    </message>
    <message>
        <source>The %1 herd cannot stand on its home at %2</source>
        <translation>Le troupeau (%1) ne peut pas se tenir sur son gîte en %2</translation>
    </message>
    <message>
        <source>species</source>
        <translation>espèce</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>en éveil</translation>
    </message>
    <message>
        <source>page_x</source>
        <translation>page x</translation>
    </message>
    <message>
        <source>page_y</source>
        <translation>page y</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>cases/s</translation>
    </message>
    <message>
        <source>animals</source>
        <translation>animaux</translation>
    </message>
    <message>
        <source>active</source>
        <translation>active</translation>
    </message>
    <message>
        <source>has_player</source>
        <translation>contient le joueur</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>en mémoire</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profondeur</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>top</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>animals_awake</source>
        <translation>animaux éveillés</translation>
    </message>
    <message>
        <source>pages_awake</source>
        <translation>pages éveillées</translation>
    </message>
    <message>
        <source>pages_stored</source>
        <translation>pages en mémoire</translation>
    </message>
    <message>
        <source>pages_in</source>
        <translation>pages entrantes</translation>
    </message>
    <message>
        <source>pages_out</source>
        <translation>pages sortantes</translation>
    </message>
    <message>
        <source>lookups_same</source>
        <translation>même page</translation>
    </message>
    <message>
        <source>lookups_neighbour</source>
        <translation>passages en voisine</translation>
    </message>
    <message>
        <source>lookups_descent</source>
        <translation>descentes</translation>
    </message>
    <message>
        <source>the &quot;%1&quot; in %2 could mark thousands or decimals: leave it out, or write &quot;%3&quot;</source>
        <translation>le «&#xa0;%1&#xa0;» de %2 peut marquer les milliers ou les décimales&#xa0;: omettez-le, ou écrivez «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>la cellule est vide</translation>
    </message>
    <message>
        <source>%1 is off the map, which runs from 0 to %2 m</source>
        <translation>%1 est hors de la carte, qui va de 0 à %2 m</translation>
    </message>
    <message>
        <source>%1 cells under a header of %2; decimals take a point</source>
        <translation>%1 cellules sous un en-tête de %2&#xa0;; les décimales s’écrivent avec un point</translation>
    </message>
    <message>
        <source>no row names the columns x and y: start the file with the line x,y</source>
        <translation>aucune ligne ne nomme les colonnes x et y&#xa0;: commencez le fichier par la ligne x,y</translation>
    </message>
    <message>
        <source>there are no places under the header</source>
        <translation>il n’y a aucune position sous l’en-tête</translation>
    </message>
    <message>
        <source>Home of %1 × %2</source>
        <translation>Gîte&#xa0;: %1 × %2</translation>
    </message>
    <message>
        <source>Not in this neighbour</source>
        <translation>Pas dans cette voisine</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Racine</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profondeur %1</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>The animals of the active pages.</source>
        <translation>Les animaux des pages actives.</translation>
    </message>
    <message>
        <source>Awake animal</source>
        <translation>Animal éveillé</translation>
    </message>
    <message>
        <source>Active pages</source>
        <translation>Pages actives</translation>
    </message>
    <message>
        <source>The pages round the player whose animals are shown and think.</source>
        <translation>Les pages autour du joueur, dont les animaux sont visibles et actifs.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Paged in</source>
        <translation>Page entrante</translation>
    </message>
    <message>
        <source>Paged out</source>
        <translation>Page sortante</translation>
    </message>
    <message>
        <source>Herds&apos; homes</source>
        <translation>Gîtes des troupeaux</translation>
    </message>
    <message>
        <source>Where each herd was placed, awake or not. Select a home to edit its herd.</source>
        <translation>Où chaque troupeau a été placé, éveillé ou non. Sélectionnez un gîte pour modifier son troupeau.</translation>
    </message>
    <message>
        <source>Home, in the colour of the coat</source>
        <translation>Gîte, à la couleur du pelage</translation>
    </message>
    <message>
        <source>Sleeping animals</source>
        <translation>Animaux endormis</translation>
    </message>
    <message>
        <source>The animals outside the active pages, dimmed.</source>
        <translation>Les animaux hors des pages actives, estompés.</translation>
    </message>
    <message>
        <source>Sleeping animal</source>
        <translation>Animal endormi</translation>
    </message>
    <message>
        <source>Page tree</source>
        <translation>Arbre des pages</translation>
    </message>
    <message>
        <source>Every page that is in memory, coloured by its depth.</source>
        <translation>Toutes les pages en mémoire, colorées selon leur profondeur.</translation>
    </message>
    <message>
        <source>Half-way down</source>
        <translation>À mi-profondeur</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Links and comparisons</source>
        <translation>Liens et comparaisons</translation>
    </message>
    <message>
        <source>The eight links of the player&apos;s page, and the four comparisons with its edges.</source>
        <translation>Les huit liens de la page du joueur, et les quatre comparaisons avec ses bords.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Comparison holds</source>
        <translation>Comparaison vraie</translation>
    </message>
    <message>
        <source>Comparison failed</source>
        <translation>Comparaison fausse</translation>
    </message>
    <message>
        <source>Last descent</source>
        <translation>Dernière descente</translation>
    </message>
    <message>
        <source>The way from the root to the player&apos;s page at the start or the last teleport.</source>
        <translation>Le chemin de la racine à la page du joueur, au départ ou à la dernière téléportation.</translation>
    </message>
    <message>
        <source>Page passed through</source>
        <translation>Page traversée</translation>
    </message>
    <message>
        <source>Way down</source>
        <translation>Chemin de descente</translation>
    </message>
    <message>
        <source>Neighbour tried in vain</source>
        <translation>Voisine essayée en vain</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>En sommeil</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actives</translation>
    </message>
    <message>
        <source>No player, so every page sleeps</source>
        <translation>Pas de joueur&#xa0;: toutes les pages dorment</translation>
    </message>
    <message>
        <source>%1 active, %2 of %3 awake</source>
        <translation>%1, %2/%3 en éveil</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animal(s)</source>
        <translation>
            <numerusform>%n animal</numerusform>
            <numerusform>%n animaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: thrashing</source>
        <translation>%1&#xa0;: oscillation</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Place the player with Teleport, and some animals</source>
        <translation>Placez le joueur avec Téléporter, puis quelques animaux</translation>
    </message>
    <message>
        <source>x (m)</source>
        <translation>x (m)</translation>
    </message>
    <message>
        <source>y (m)</source>
        <translation>y (m)</translation>
    </message>
    <message>
        <source>What the awake animals are doing</source>
        <translation>Ce que font les animaux éveillés</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Bring the player near some animals</source>
        <translation>Approchez le joueur de quelques animaux</translation>
    </message>
    <message>
        <source>Thrashing: %1 in and out at each turn</source>
        <translation>Oscillation&#xa0;: entrée et sortie de %1 à chaque demi-tour</translation>
    </message>
    <message>
        <source>Pages and animals awake</source>
        <translation>Pages et animaux éveillés</translation>
    </message>
    <message>
        <source>Pages in and out</source>
        <translation>Entrées et sorties de pages</translation>
    </message>
    <message>
        <source>Look-ups by kind</source>
        <translation>Recherches par type</translation>
    </message>
    <message>
        <source>Animals&apos; activities</source>
        <translation>Activités des animaux</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>grazing</source>
        <translation>en pâture</translation>
    </message>
    <message>
        <source>wandering</source>
        <translation>en promenade</translation>
    </message>
    <message>
        <source>following</source>
        <translation>à la suite du meneur</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>en fuite</translation>
    </message>
    <message>
        <source>stalking</source>
        <translation>à l’affût</translation>
    </message>
    <message>
        <source>chasing</source>
        <translation>en chasse</translation>
    </message>
    <message>
        <source>feeding</source>
        <translation>au repas</translation>
    </message>
    <message>
        <source>escaping</source>
        <translation>en dégagement</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>attrapé</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>activité</translation>
    </message>
    <message>
        <source>ticks_left</source>
        <translation>ticks restants</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ticks</translation>
    </message>
    <message>
        <source>heading_deg</source>
        <translation>cap</translation>
    </message>
    <message>
        <source>course_deg</source>
        <translation>cap</translation>
    </message>
    <message>
        <source>fed_ticks</source>
        <translation>satiété</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>an earlier species has this name</source>
        <translation>une espèce précédente porte ce nom</translation>
    </message>
    <message>
        <source>a map has at most %1 species</source>
        <translation>une carte compte au plus %1 espèces</translation>
    </message>
    <message>
        <source>a name is 1 to %1 letters long</source>
        <translation>un nom compte de 1 à %1 lettres</translation>
    </message>
    <message>
        <source>expected a colour such as &quot;#a08060&quot;</source>
        <translation>il faut une couleur telle que «&#xa0;#a08060&#xa0;»</translation>
    </message>
    <message>
        <source>a species cannot hunt itself</source>
        <translation>une espèce ne peut pas se chasser elle-même</translation>
    </message>
    <message>
        <source>habitat</source>
        <translation>habitat</translation>
    </message>
    <message numerus="yes">
        <source>%n herd(s)</source>
        <translation>
            <numerusform>%n troupeau</numerusform>
            <numerusform>%n troupeaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Marche à</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Court à</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>How far it sees a charging hunter, or its own prey.</source>
        <translation>À quelle distance il voit un prédateur qui charge, ou sa proie.</translation>
    </message>
    <message>
        <source>Shy within</source>
        <translation>Distance de fuite</translation>
    </message>
    <message>
        <source>It flees a player who comes nearer.</source>
        <translation>Il fuit le joueur qui s’approche davantage.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rayon d’action</translation>
    </message>
    <message>
        <source>How far from home it strays before turning back.</source>
        <translation>Jusqu’où il s’éloigne du gîte avant de faire demi-tour.</translation>
    </message>
    <message>
        <source>Click to place %1, or drag to scatter more. Hunts %2.</source>
        <translation>Cliquez pour placer %1, ou faites glisser pour en disperser davantage. Chasse&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Click to place %1, or drag to scatter more.</source>
        <translation>Cliquez pour placer %1, ou faites glisser pour en disperser davantage.</translation>
    </message>
    <message>
        <source>Fauna paging</source>
        <translation>Pagination de la faune</translation>
    </message>
    <message>
        <source>The width of the smallest pages; never less than a tile.</source>
        <translation>La largeur des plus petites pages&#xa0;; jamais moins d’une case.</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>pages</translation>
    </message>
    <message>
        <source>How many links from the player&apos;s page the active pages reach.</source>
        <translation>À combien de liens de la page du joueur s’étendent les pages actives.</translation>
    </message>
    <message>
        <source>a cell</source>
        <translation>par cellule</translation>
    </message>
    <message>
        <source>How many herds are made in each cell of 64 × 64 tiles of open land.</source>
        <translation>Nombre de troupeaux créés par cellule de 64 × 64 cases de terrain libre.</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>Troupeau</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>animal</translation>
    </message>
    <message>
        <source>herd</source>
        <translation>troupeau</translation>
    </message>
    <message>
        <source>page</source>
        <translation>page</translation>
    </message>
    <message>
        <source>page_in</source>
        <translation>page entrante</translation>
    </message>
    <message>
        <source>wakes</source>
        <translation>se réveille</translation>
    </message>
    <message>
        <source>page_out</source>
        <translation>page sortante</translation>
    </message>
    <message>
        <source>falls asleep</source>
        <translation>s’endort</translation>
    </message>
    <message>
        <source>page_cross</source>
        <translation>changement de page</translation>
    </message>
    <message>
        <source>is entered through a link</source>
        <translation>est atteinte par un lien</translation>
    </message>
    <message>
        <source>pages in</source>
        <translation>pages entrantes</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>descente</translation>
    </message>
    <message>
        <source>is found by descent from the root</source>
        <translation>est trouvée en descendant de la racine</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>niveaux</translation>
    </message>
    <message>
        <source>thrashing</source>
        <translation>oscillation</translation>
    </message>
    <message>
        <source>is thrashing</source>
        <translation>oscille</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>retours</translation>
    </message>
    <message>
        <source>migrate</source>
        <translation>migration</translation>
    </message>
    <message>
        <source>crosses into another page</source>
        <translation>passe dans une autre page</translation>
    </message>
    <message>
        <source>flee</source>
        <translation>fuite</translation>
    </message>
    <message>
        <source>takes flight</source>
        <translation>prend la fuite</translation>
    </message>
    <message>
        <source>tiles away</source>
        <translation>distance en cases</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>poursuite</translation>
    </message>
    <message>
        <source>gives chase</source>
        <translation>se met en chasse</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>est attrapé</translation>
    </message>
    <message>
        <source>respawn</source>
        <translation>réapparition</translation>
    </message>
    <message>
        <source>respawns at home</source>
        <translation>réapparaît au gîte</translation>
    </message>
    <message>
        <source>Pages awake</source>
        <translation>Pages éveillées</translation>
    </message>
    <message>
        <source>Animals awake</source>
        <translation>Animaux éveillés</translation>
    </message>
    <message>
        <source>Pages in the tree</source>
        <translation>Pages dans l’arbre</translation>
    </message>
    <message>
        <source>Pages in</source>
        <translation>Pages entrantes</translation>
    </message>
    <message>
        <source>pages/s</source>
        <translation>pages/s</translation>
    </message>
    <message>
        <source>Pages out</source>
        <translation>Pages sortantes</translation>
    </message>
    <message>
        <source>Same page</source>
        <translation>Même page</translation>
    </message>
    <message>
        <source>look-ups/s</source>
        <translation>recherches/s</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Voisine</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Descente</translation>
    </message>
    <message>
        <source>no coast</source>
        <translation>sans côte</translation>
    </message>
    <message>
        <source>GSHHG, %1 resolution</source>
        <translation>GSHHG, résolution %1</translation>
    </message>
    <message>
        <source>crude</source>
        <translation>grossière</translation>
    </message>
    <message>
        <source>low</source>
        <translation>basse</translation>
    </message>
    <message>
        <source>intermediate</source>
        <translation>intermédiaire</translation>
    </message>
    <message>
        <source>high</source>
        <translation>haute</translation>
    </message>
    <message>
        <source>full</source>
        <translation>complète</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 nm</source>
        <translation>%1 MN</translation>
    </message>
    <message>
        <source>The forecast has no wind for this time, so its last wind is held</source>
        <translation>La prévision n’a pas de vent à cette heure&#xa0;: son dernier vent est maintenu</translation>
    </message>
    <message>
        <source>The forecast has not begun</source>
        <translation>La prévision n’a pas commencé</translation>
    </message>
    <message>
        <source>The forecast has run out</source>
        <translation>La prévision est épuisée</translation>
    </message>
    <message>
        <source>The forecast has a gap of over 24 h</source>
        <translation>La prévision a un trou de plus de 24 h</translation>
    </message>
    <message>
        <source>The place is outside the forecast&apos;s area</source>
        <translation>Ce lieu est hors de la zone de la prévision</translation>
    </message>
    <message>
        <source>The forecast has no value there</source>
        <translation>La prévision n’a pas de valeur à cet endroit</translation>
    </message>
    <message>
        <source>hybrid</source>
        <translation>hybride</translation>
    </message>
    <message>
        <source>uv</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>painted water</source>
        <translation>eau peinte</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>échantillonnée</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>constant</translation>
    </message>
    <message>
        <source>shifting</source>
        <translation>oscillant</translation>
    </message>
    <message>
        <source>lows</source>
        <translation>dépressions</translation>
    </message>
    <message>
        <source>forecast</source>
        <translation>prévision</translation>
    </message>
    <message>
        <source>not a GPX file: it begins with &lt;%1&gt;</source>
        <translation>ce n’est pas un fichier GPX&#xa0;: il commence par &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>only the first of its %1 tracks is used</source>
        <translation>seule la première de ses %1 traces est utilisée</translation>
    </message>
    <message>
        <source>its %1 points are simplified to %2</source>
        <translation>ses %1 points sont ramenés à %2</translation>
    </message>
    <message>
        <source>only the first of its %1 routes is used</source>
        <translation>seule la première de ses %1 routes est utilisée</translation>
    </message>
    <message>
        <source>%1 points are over the limit of %2</source>
        <translation>%1 points dépassent la limite de %2</translation>
    </message>
    <message>
        <source>the file holds no route, waypoint or track</source>
        <translation>le fichier ne contient ni route, ni waypoint, ni trace</translation>
    </message>
    <message>
        <source>the file holds no wind: %1</source>
        <translation>le fichier ne contient pas de vent&#xa0;: %1</translation>
    </message>
    <message>
        <source>the wind is over the limit of %1 nodes in all</source>
        <translation>le vent dépasse la limite de %1 nœuds de grille en tout</translation>
    </message>
    <message>
        <source>U and V of %1 are on different grids or of different runs: staggered grids are not read</source>
        <translation>U et V de %1 sont sur des grilles ou de réseaux différents&#xa0;: les grilles décalées ne sont pas lues</translation>
    </message>
    <message>
        <source>the wind of %1 lacks its %2 component: the file may be cut off</source>
        <translation>il manque au vent de %1 sa composante %2&#xa0;: le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>it has a speed without a direction, or a direction without a speed</source>
        <translation>il a une vitesse sans direction, ou une direction sans vitesse</translation>
    </message>
    <message>
        <source>it has only maxima, averages or spreads of it</source>
        <translation>il n’en a que des maximums, des moyennes ou des dispersions</translation>
    </message>
    <message>
        <source>it has no U and V, or speed and direction, at 10 m or the surface</source>
        <translation>il n’a ni U et V, ni vitesse et direction, à 10 m ou en surface</translation>
    </message>
    <message>
        <source>damaged: %1</source>
        <translation>endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>champ %1</translation>
    </message>
    <message>
        <source>the compressed file is cut off or damaged</source>
        <translation>le fichier compressé est tronqué ou endommagé</translation>
    </message>
    <message>
        <source>unpacked, the file is over the limit of %1 MiB</source>
        <translation>décompressé, le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>damaged: its sections do not fit together</source>
        <translation>endommagé&#xa0;: ses sections ne concordent pas</translation>
    </message>
    <message>
        <source>message %1</source>
        <translation>message %1</translation>
    </message>
    <message>
        <source>not a GRIB file of edition 1 or 2</source>
        <translation>ce n’est pas un fichier GRIB d’édition 1 ou 2</translation>
    </message>
    <message>
        <source>its time since the start of the run cannot be read</source>
        <translation>son échéance est illisible</translation>
    </message>
    <message>
        <source>a grid of %1 by %2 nodes is outside 2 by 2 to %3 in all</source>
        <translation>une grille de %1 sur %2 nœuds n’est pas entre 2 sur 2 et %3 en tout</translation>
    </message>
    <message>
        <source>damaged: its grid runs from latitude %1 to %2</source>
        <translation>endommagé&#xa0;: sa grille va de la latitude %1 à %2</translation>
    </message>
    <message>
        <source>damaged: its values do not fill its grid</source>
        <translation>endommagé&#xa0;: ses valeurs ne remplissent pas sa grille</translation>
    </message>
    <message>
        <source>damaged: it is packed in blocks of no size</source>
        <translation>endommagé&#xa0;: il est compacté en blocs de taille nulle</translation>
    </message>
    <message>
        <source>its values cannot be unpacked: %1</source>
        <translation>ses valeurs ne peuvent pas être décompactées&#xa0;: %1</translation>
    </message>
    <message>
        <source>not a binned GSHHG file: it lacks the array %1</source>
        <translation>ce n’est pas un fichier GSHHG «&#xa0;binned&#xa0;»&#xa0;: il lui manque le tableau %1</translation>
    </message>
    <message>
        <source>reading it needs the netCDF library: %1</source>
        <translation>sa lecture demande la bibliothèque netCDF&#xa0;: %1</translation>
    </message>
    <message>
        <source>cut off, or not a netCDF file (%1)</source>
        <translation>tronqué, ou ce n’est pas un fichier netCDF (%1)</translation>
    </message>
    <message>
        <source>the coastlines at %1 resolution (%2) are missing: install the package gmt-gshhg-%3, or set %4 to their folder</source>
        <translation>il manque les côtes en résolution %1 (%2)&#xa0;: installez le paquet gmt-gshhg-%3, ou indiquez leur dossier dans %4</translation>
    </message>
    <message>
        <source>damaged: its arrays do not fit together</source>
        <translation>endommagé&#xa0;: ses tableaux ne concordent pas</translation>
    </message>
    <message>
        <source>not a polar: it has too many wind speeds or angles</source>
        <translation>ce n’est pas une polaire&#xa0;: trop de vitesses ou d’angles de vent</translation>
    </message>
    <message>
        <source>expected one figure for each wind speed</source>
        <translation>il faut un chiffre par vitesse de vent</translation>
    </message>
    <message>
        <source>the file has %1 certificates: keep one boat&apos;s</source>
        <translation>le fichier contient %1 certificats&#xa0;: gardez celui d’un seul bateau</translation>
    </message>
    <message>
        <source>not a polar: an ORC certificate has a record called &quot;vpp&quot; or &quot;Allowances&quot;</source>
        <translation>ce n’est pas une polaire&#xa0;: un certificat ORC a un enregistrement nommé «&#xa0;vpp&#xa0;» ou «&#xa0;Allowances&#xa0;»</translation>
    </message>
    <message>
        <source>expected a header of wind speeds, or a wind speed and then pairs of angle and boat speed</source>
        <translation>il faut un en-tête de vitesses de vent, ou une vitesse de vent suivie de paires d’angle et de vitesse du bateau</translation>
    </message>
    <message>
        <source>the table has no wind speeds: its first row must give them, as in TWA/TWS;6;10;16</source>
        <translation>le tableau n’a pas de vitesses de vent&#xa0;: sa première ligne doit les donner, comme dans TWA/TWS;6;10;16</translation>
    </message>
    <message>
        <source>not a polar: it has no rows of numbers</source>
        <translation>ce n’est pas une polaire&#xa0;: il n’y a aucune ligne de nombres</translation>
    </message>
    <message>
        <source>%1 kn, %2°</source>
        <translation>%1 nd, %2°</translation>
    </message>
    <message>
        <source>no boat makes %1 kn in this wind: check the units, the decimal marks, and that the header says which figures are angles (TWA) and which are speeds (BSP)</source>
        <translation>aucun bateau ne fait %1 nd par ce vent&#xa0;: vérifiez les unités, les séparateurs décimaux, et que l’en-tête distingue les angles (TWA) des vitesses (BSP)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s), the first at %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n cellule, la première à %2</numerusform>
            <numerusform>%1&#xa0;: %n cellules, la première à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>a negative speed counts as 0</source>
        <translation>une vitesse négative compte pour 0</translation>
    </message>
    <message>
        <source>a zero between two speeds is read as a gap</source>
        <translation>un zéro entre deux vitesses est lu comme une lacune</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>il manque un nombre</translation>
    </message>
    <message>
        <source>the winds are in Beaufort: give them in knots or m/s</source>
        <translation>les vents sont en Beaufort&#xa0;: donnez-les en nœuds ou en m/s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be the unit of the wind or of the boat: write &quot;wind in %1&quot;, &quot;boat speed in %1&quot; or both</source>
        <translation>«&#xa0;%1&#xa0;» peut être l’unité du vent ou celle du bateau&#xa0;: écrivez «&#xa0;wind in %1&#xa0;», «&#xa0;boat speed in %1&#xa0;» ou les deux</translation>
    </message>
    <message>
        <source>the row &quot;%1&quot; is left out, as no row gives its angles</source>
        <translation>la ligne «&#xa0;%1&#xa0;» est ignorée, car aucune ligne ne donne ses angles</translation>
    </message>
    <message>
        <source>a zero between the speeds of two winds is read as a gap</source>
        <translation>un zéro entre les vitesses de deux vents est lu comme une lacune</translation>
    </message>
    <message numerus="yes">
        <source>%n speed(s)</source>
        <translation>
            <numerusform>%n vitesse</numerusform>
            <numerusform>%n vitesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wind(s)</source>
        <translation>
            <numerusform>%n vent</numerusform>
            <numerusform>%n vents</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for the header&apos;s %2</source>
        <translation>%1 alors que l’en-tête annonce %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a wind angle</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un angle au vent</translation>
    </message>
    <message>
        <source>the row &quot;%1&quot; is left out</source>
        <translation>la ligne «&#xa0;%1&#xa0;» est ignorée</translation>
    </message>
    <message>
        <source>a table has at most %1 columns and %2 rows</source>
        <translation>un tableau compte au plus %1 colonnes et %2 lignes</translation>
    </message>
    <message>
        <source>the table has wind speeds, but no rows of wind angles</source>
        <translation>le tableau a des vitesses de vent, mais aucune ligne d’angles</translation>
    </message>
    <message>
        <source>a boat&apos;s polar</source>
        <translation>la polaire d’un bateau</translation>
    </message>
    <message>
        <source>a GRIB forecast</source>
        <translation>une prévision GRIB</translation>
    </message>
    <message>
        <source>a GPX route or track</source>
        <translation>une route ou une trace GPX</translation>
    </message>
    <message>
        <source>&amp;Import wind, polar or route…</source>
        <translation>&amp;Importer un vent, une polaire ou une route…</translation>
    </message>
    <message>
        <source>GRIB, polars and GPX (*.grb* *.grib* *.pol *.csv *.txt *.json *.gpx *.gz *.bz2)</source>
        <translation>GRIB, polaires et GPX (*.grb* *.grib* *.pol *.csv *.txt *.json *.gpx *.gz *.bz2)</translation>
    </message>
    <message>
        <source>Tracks as &amp;GPX…</source>
        <translation>Traces en &amp;GPX…</translation>
    </message>
    <message>
        <source>&amp;Tracks as CSV…</source>
        <translation>&amp;Traces en CSV…</translation>
    </message>
    <message>
        <source>&amp;Results as CSV…</source>
        <translation>&amp;Résultats en CSV…</translation>
    </message>
    <message>
        <source>sailing is not on in this document</source>
        <translation>la voile n’est pas activée dans ce document</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>arrivé</translation>
    </message>
    <message>
        <source>racing</source>
        <translation>en course</translation>
    </message>
    <message>
        <source>no_forecast</source>
        <translation>hors prévision</translation>
    </message>
    <message>
        <source>on_land</source>
        <translation>à terre</translation>
    </message>
    <message>
        <source>disqualified</source>
        <translation>disqualifié</translation>
    </message>
    <message>
        <source>two boats have the number %1</source>
        <translation>deux bateaux portent le numéro %1</translation>
    </message>
    <message>
        <source>%1 are over the limit of %2</source>
        <translation>%1 dépassent la limite de %2</translation>
    </message>
    <message>
        <source>the place is off the map</source>
        <translation>l’endroit est hors de la carte</translation>
    </message>
    <message>
        <source>the map is so large that this place is off the Earth</source>
        <translation>la carte est si grande que cet endroit sort de la Terre</translation>
    </message>
    <message>
        <source>a chart needs a resolution, or none</source>
        <translation>une carte marine demande une résolution, ou none</translation>
    </message>
    <message>
        <source>a tile world&apos;s shore is that of its painted water</source>
        <translation>la côte d’un monde en cases est celle de son eau peinte</translation>
    </message>
    <message>
        <source>a forecast needs a GRIB file</source>
        <translation>une prévision demande un fichier GRIB</translation>
    </message>
    <message>
        <source>this kind of gate needs a second end</source>
        <translation>ce type de porte demande une seconde extrémité</translation>
    </message>
    <message>
        <source>a gate of one buoy needs a bearing</source>
        <translation>une porte à une seule bouée demande un relèvement</translation>
    </message>
    <message>
        <source>a zone needs at least 3</source>
        <translation>une zone en demande au moins 3</translation>
    </message>
    <message>
        <source>a boat needs a place when the race has no start</source>
        <translation>un bateau a besoin d’une position quand la course n’a pas de départ</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Wind angle</source>
        <translation>Angle au vent</translation>
    </message>
    <message>
        <source>Ortho</source>
        <translation>Ortho</translation>
    </message>
    <message>
        <source>VMG</source>
        <translation>VMG</translation>
    </message>
    <message>
        <source>VBVMG</source>
        <translation>VBVMG</translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation>Bateau %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Ice gate %1</source>
        <translation>Porte des glaces %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>Porte %1</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>twa</source>
        <translation>TWA</translation>
    </message>
    <message>
        <source>ortho</source>
        <translation>ortho</translation>
    </message>
    <message>
        <source>vmg</source>
        <translation>VMG</translation>
    </message>
    <message>
        <source>vbvmg</source>
        <translation>VBVMG</translation>
    </message>
    <message>
        <source>two_buoys</source>
        <translation>deux bouées</translation>
    </message>
    <message>
        <source>one_buoy</source>
        <translation>une bouée</translation>
    </message>
    <message>
        <source>ice_south</source>
        <translation>glaces, passer au sud</translation>
    </message>
    <message>
        <source>ice_north</source>
        <translation>glaces, passer au nord</translation>
    </message>
    <message>
        <source>either</source>
        <translation>indifférent</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>horaire</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>antihoraire</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>le plus proche</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>milieu</translation>
    </message>
    <message>
        <source>sail</source>
        <translation>voile</translation>
    </message>
    <message>
        <source>Sailing is not on in this document</source>
        <translation>La voile n’est pas activée dans ce document</translation>
    </message>
    <message>
        <source>There is no %1 %2</source>
        <translation>Il n’y a pas de %1 %2</translation>
    </message>
    <message>
        <source>There is no boat %1</source>
        <translation>Il n’y a pas de bateau %1</translation>
    </message>
    <message>
        <source>A boat needs water</source>
        <translation>Il faut de l’eau à un bateau</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>porte</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zone</translation>
    </message>
    <message>
        <source>There are no boats to add</source>
        <translation>Il n’y a aucun bateau à ajouter</translation>
    </message>
    <message>
        <source>The order&apos;s time has passed</source>
        <translation>L’heure de cet ordre est passée</translation>
    </message>
    <message>
        <source>order</source>
        <translation>ordre</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>Change race rules</source>
        <translation>Modifier les règles de course</translation>
    </message>
    <message>
        <source>Change weather</source>
        <translation>Modifier la météo</translation>
    </message>
    <message>
        <source>Change polar</source>
        <translation>Changer de polaire</translation>
    </message>
    <message>
        <source>Change course</source>
        <translation>Modifier le parcours</translation>
    </message>
    <message>
        <source>Place start</source>
        <translation>Placer le départ</translation>
    </message>
    <message>
        <source>Change gate</source>
        <translation>Modifier la porte</translation>
    </message>
    <message>
        <source>Add gate</source>
        <translation>Ajouter une porte</translation>
    </message>
    <message>
        <source>Change exclusion zone</source>
        <translation>Modifier la zone d’exclusion</translation>
    </message>
    <message>
        <source>Add exclusion zone</source>
        <translation>Ajouter une zone d’exclusion</translation>
    </message>
    <message>
        <source>Add boat</source>
        <translation>Ajouter un bateau</translation>
    </message>
    <message>
        <source>Add boats</source>
        <translation>Ajouter des bateaux</translation>
    </message>
    <message>
        <source>Change boat</source>
        <translation>Modifier le bateau</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Modifier l’ordre</translation>
    </message>
    <message>
        <source>Give order</source>
        <translation>Donner un ordre</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Annuler l’ordre</translation>
    </message>
    <message>
        <source>Remove from race</source>
        <translation>Retirer de la course</translation>
    </message>
    <message>
        <source>status</source>
        <translation>situation</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>mode</translation>
    </message>
    <message>
        <source>lat</source>
        <translation>lat</translation>
    </message>
    <message>
        <source>lon</source>
        <translation>lon</translation>
    </message>
    <message>
        <source>speed_kn</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>kn</source>
        <translation>nd</translation>
    </message>
    <message>
        <source>vmg_kn</source>
        <translation>VMG</translation>
    </message>
    <message>
        <source>tws_kn</source>
        <translation>TWS</translation>
    </message>
    <message>
        <source>twd_deg</source>
        <translation>TWD</translation>
    </message>
    <message>
        <source>twa_deg</source>
        <translation>TWA</translation>
    </message>
    <message>
        <source>loch_nm</source>
        <translation>loch</translation>
    </message>
    <message>
        <source>last_1h_nm</source>
        <translation>dernière heure</translation>
    </message>
    <message>
        <source>last_3h_nm</source>
        <translation>dernières 3 h</translation>
    </message>
    <message>
        <source>last_24h_nm</source>
        <translation>dernières 24 h</translation>
    </message>
    <message>
        <source>lap</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>gates_passed</source>
        <translation>portes franchies</translation>
    </message>
    <message>
        <source>to_gate_nm</source>
        <translation>jusqu’à la porte</translation>
    </message>
    <message>
        <source>groundings</source>
        <translation>échouages</translation>
    </message>
    <message>
        <source>penalty_left_s</source>
        <translation>pénalité restante</translation>
    </message>
    <message>
        <source>disqualified_in_s</source>
        <translation>disqualifié dans</translation>
    </message>
    <message>
        <source>width_nm</source>
        <translation>largeur</translation>
    </message>
    <message>
        <source>boats_passed</source>
        <translation>bateaux passés</translation>
    </message>
    <message>
        <source>boats_inside</source>
        <translation>bateaux dedans</translation>
    </message>
    <message>
        <source>number</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>race_time_s</source>
        <translation>temps de course</translation>
    </message>
    <message>
        <source>held_wind</source>
        <translation>vent maintenu</translation>
    </message>
    <message>
        <source>boats</source>
        <translation>bateaux</translation>
    </message>
    <message>
        <source>shore</source>
        <translation>côte</translation>
    </message>
    <message>
        <source>coast_rule</source>
        <translation>règle de côte</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>classement</translation>
    </message>
    <message>
        <source>wind speed %1 is outside 0 to %2 kn</source>
        <translation>la vitesse de vent %1 n’est pas entre 0 et %2 nd</translation>
    </message>
    <message>
        <source>the wind angle is outside 0 to 180</source>
        <translation>l’angle au vent n’est pas entre 0 et 180</translation>
    </message>
    <message>
        <source>boat speed %1 is outside 0 to %2 kn</source>
        <translation>la vitesse du bateau, %1, n’est pas entre 0 et %2 nd</translation>
    </message>
    <message>
        <source>two speeds are given, %1 and %2</source>
        <translation>deux vitesses sont données, %1 et %2</translation>
    </message>
    <message>
        <source>wind speed %1 is given twice</source>
        <translation>la vitesse de vent %1 est donnée deux fois</translation>
    </message>
    <message>
        <source>a polar has at most %1 wind speeds and %2 angles</source>
        <translation>une polaire compte au plus %1 vitesses de vent et %2 angles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not two numbers with a comma between, such as 48.3,-4.5</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une paire de nombres séparés par une virgule, comme 48.3,-4.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not heading:DEG, twa:DEG, ortho, vmg or vbvmg</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni heading:DEG, ni twa:DEG, ni ortho, ni vmg, ni vbvmg</translation>
    </message>
    <message>
        <source>%1 %2°</source>
        <translation>%1 %2°</translation>
    </message>
    <message>
        <source>%1 to the gate</source>
        <translation>%1 vers la porte</translation>
    </message>
    <message numerus="yes">
        <source>%1 by %n waypoint(s)</source>
        <translation>
            <numerusform>%1 par %n waypoint</numerusform>
            <numerusform>%1 par %n waypoints</numerusform>
        </translation>
    </message>
    <message>
        <source>the finish rests on wind that is held where the forecast has none</source>
        <translation>l’arrivée repose sur un vent maintenu là où la prévision n’en donne pas</translation>
    </message>
    <message>
        <source>does not finish within the trial run&apos;s %1 updates</source>
        <translation>ne finit pas dans les %1 vacations de la course d’essai</translation>
    </message>
    <message>
        <source>does not finish. %1, on the way to %2</source>
        <translation>ne finit pas. %1, en route vers %2</translation>
    </message>
    <message>
        <source>does not finish. The pilot lies head to wind before %1</source>
        <translation>ne finit pas. Le pilote reste bout au vent avant %1</translation>
    </message>
    <message>
        <source>does not finish. The way to %1 leads into an exclusion zone: add a waypoint to go round</source>
        <translation>ne finit pas. La route vers %1 entre dans une zone d’exclusion&#xa0;: ajoutez un waypoint pour la contourner</translation>
    </message>
    <message>
        <source>does not finish. The way to %1 leads aground: add a waypoint to go round</source>
        <translation>ne finit pas. La route vers %1 mène à la côte&#xa0;: ajoutez un waypoint pour la contourner</translation>
    </message>
    <message>
        <source>does not finish. %1 is an ice gate, which no pilot steers for: add a waypoint beyond it</source>
        <translation>ne finit pas. %1 est une porte des glaces, qu’aucun pilote ne vise&#xa0;: ajoutez un waypoint au-delà</translation>
    </message>
    <message>
        <source>does not finish. %1 is approached from the wrong side: add a waypoint on its other side</source>
        <translation>ne finit pas. L’approche de %1 se fait du mauvais côté&#xa0;: ajoutez un waypoint de l’autre</translation>
    </message>
    <message>
        <source>does not finish. %1 comes no nearer</source>
        <translation>ne finit pas. %1 ne se rapproche plus</translation>
    </message>
    <message>
        <source>not tried, as the trial run takes %1 different boats at most</source>
        <translation>non essayé, car la course d’essai prend au plus %1 bateaux différents</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other boat(s): %2</source>
        <translation>
            <numerusform>%1 et %n autre bateau&#xa0;: %2</numerusform>
            <numerusform>%1 et %n autres bateaux&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>takes an order</source>
        <translation>exécute un ordre</translation>
    </message>
    <message>
        <source>order_superseded</source>
        <translation>ordre remplacé</translation>
    </message>
    <message>
        <source>drops an order for a later one</source>
        <translation>abandonne un ordre pour un plus récent</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>waypoint</translation>
    </message>
    <message>
        <source>reaches a waypoint</source>
        <translation>atteint un waypoint</translation>
    </message>
    <message>
        <source>passes a gate</source>
        <translation>franchit une porte</translation>
    </message>
    <message>
        <source>wrong_way</source>
        <translation>mauvais sens</translation>
    </message>
    <message>
        <source>crosses a gate the wrong way</source>
        <translation>franchit une porte à contresens</translation>
    </message>
    <message>
        <source>gate_lost</source>
        <translation>porte perdue</translation>
    </message>
    <message>
        <source>crosses a gate again, and loses it</source>
        <translation>recoupe une porte, et la perd</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>arrivée</translation>
    </message>
    <message>
        <source>finishes</source>
        <translation>franchit l’arrivée</translation>
    </message>
    <message>
        <source>race time in s</source>
        <translation>temps de course en s</translation>
    </message>
    <message>
        <source>grounding</source>
        <translation>échouage</translation>
    </message>
    <message>
        <source>runs aground</source>
        <translation>s’échoue</translation>
    </message>
    <message>
        <source>penalty in s</source>
        <translation>pénalité en s</translation>
    </message>
    <message>
        <source>zone_entered</source>
        <translation>entrée en zone</translation>
    </message>
    <message>
        <source>enters an exclusion zone</source>
        <translation>entre dans une zone d’exclusion</translation>
    </message>
    <message>
        <source>shore_missed</source>
        <translation>côte manquée</translation>
    </message>
    <message>
        <source>crosses a shore that the sampled rule misses</source>
        <translation>coupe une côte que la règle échantillonnée manque</translation>
    </message>
    <message>
        <source>is disqualified for lying head to wind</source>
        <translation>est disqualifié pour être resté bout au vent</translation>
    </message>
    <message>
        <source>is outside the forecast&apos;s time or area</source>
        <translation>est hors de la période ou de la zone de prévision</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Arrivés</translation>
    </message>
    <message>
        <source>Sailing</source>
        <translation>Voile</translation>
    </message>
    <message>
        <source>&amp;Earth chart: a race on real coasts</source>
        <translation>Carte ma&amp;rine&#xa0;: une course sur de vraies côtes</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Vacation</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polaire</translation>
    </message>
    <message>
        <source>Across the wind (kn)</source>
        <translation>En travers du vent (nd)</translation>
    </message>
    <message>
        <source>Upwind (kn)</source>
        <translation>Vers le vent (nd)</translation>
    </message>
    <message>
        <source>Best VMG: %1° and %2°</source>
        <translation>Meilleur VMG&#xa0;: %1° et %2°</translation>
    </message>
    <message>
        <source>Now: %1 kn at %2°</source>
        <translation>Actuellement&#xa0;: %1 nd à %2°</translation>
    </message>
    <message>
        <source>Boat speed</source>
        <translation>Vitesse du bateau</translation>
    </message>
    <message>
        <source>Speed (kn)</source>
        <translation>Vitesse (nd)</translation>
    </message>
    <message>
        <source>True wind angle</source>
        <translation>Angle au vent réel</translation>
    </message>
    <message>
        <source>Angle (°), port tack above 0</source>
        <translation>Angle (°), positif bâbord amures</translation>
    </message>
    <message>
        <source>Distance to the shore</source>
        <translation>Distance à la côte</translation>
    </message>
    <message>
        <source>Distance (nm)</source>
        <translation>Distance (MN)</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Distance (m)</translation>
    </message>
    <message>
        <source>Distance to the shore: least %1</source>
        <translation>Distance à la côte&#xa0;: au plus près %1</translation>
    </message>
    <message>
        <source>Distance to the shore: always over %1</source>
        <translation>Distance à la côte&#xa0;: toujours plus de %1</translation>
    </message>
    <message>
        <source>Distance to shore</source>
        <translation>Distance à la côte</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>%1 on %2°, over land</source>
        <translation>%1 au %2°, passe sur la terre</translation>
    </message>
    <message>
        <source>%1 on %2°</source>
        <translation>%1 au %2°</translation>
    </message>
    <message>
        <source>On land</source>
        <translation>À terre</translation>
    </message>
    <message>
        <source>Drag to lay the gate</source>
        <translation>Faites glisser pour mouiller la porte</translation>
    </message>
    <message>
        <source>%1; leg of %2</source>
        <translation>%1&#xa0;; tronçon de %2</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 de large</translation>
    </message>
    <message>
        <source>Leave it on %1°</source>
        <translation>À contourner au %1°</translation>
    </message>
    <message>
        <source>Be north of it</source>
        <translation>Passer au nord</translation>
    </message>
    <message>
        <source>Be south of it</source>
        <translation>Passer au sud</translation>
    </message>
    <message>
        <source>Drag from corner to corner</source>
        <translation>Faites glisser d’un coin à l’autre</translation>
    </message>
    <message>
        <source>A boat in each pilot mode</source>
        <translation>Un bateau par mode de pilotage</translation>
    </message>
    <message>
        <source>Select a boat first</source>
        <translation>Sélectionnez d’abord un bateau</translation>
    </message>
    <message>
        <source>Send %1 here by %2</source>
        <translation>Envoyer %1 ici en %2</translation>
    </message>
    <message>
        <source>Drag to measure</source>
        <translation>Faites glisser pour mesurer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Where boats begin that have no place of their own</source>
        <translation>D’où partent les bateaux sans position propre</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Single buoy</source>
        <translation>Bouée seule</translation>
    </message>
    <message>
        <source>Drag from the buoy towards the side that boats must pass</source>
        <translation>Faites glisser de la bouée vers le côté où les bateaux doivent passer</translation>
    </message>
    <message>
        <source>Exclusion zone</source>
        <translation>Zone d’exclusion</translation>
    </message>
    <message>
        <source>Entering it costs the same penalty as a grounding</source>
        <translation>Y entrer coûte la même pénalité qu’un échouage</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Click for a boat that sails the course, or drag to give a heading</source>
        <translation>Cliquez pour un bateau qui suit le parcours, ou faites glisser pour lui donner un cap</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Waypoint</translation>
    </message>
    <message>
        <source>Adds to the route that the selected boat sets out on</source>
        <translation>Prolonge la route que suit au départ le bateau sélectionné</translation>
    </message>
    <message>
        <source>Send boat</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Orders the selected boat to a place, from the cursor&apos;s time on</source>
        <translation>Envoie le bateau sélectionné vers un point, à partir de l’instant du curseur</translation>
    </message>
    <message>
        <source>Ice gate</source>
        <translation>Porte des glaces</translation>
    </message>
    <message>
        <source>Drag along a parallel</source>
        <translation>Faites glisser le long d’un parallèle</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Distance and bearing along the great circle</source>
        <translation>Distance et relèvement sur l’orthodromie</translation>
    </message>
    <message>
        <source>Over %1 kn</source>
        <translation>Plus de %1 nd</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>The wind&apos;s strength at the cursor&apos;s time</source>
        <translation>La force du vent à l’instant du curseur</translation>
    </message>
    <message>
        <source>Wind barbs</source>
        <translation>Barbules de vent</translation>
    </message>
    <message>
        <source>The feathers are at the end that the wind comes from</source>
        <translation>Les barbules sont du côté d’où vient le vent</translation>
    </message>
    <message>
        <source>5 kn</source>
        <translation>5 nd</translation>
    </message>
    <message>
        <source>10 kn</source>
        <translation>10 nd</translation>
    </message>
    <message>
        <source>50 kn</source>
        <translation>50 nd</translation>
    </message>
    <message>
        <source>Its time rests on wind that was held where the forecast has none.</source>
        <translation>Son temps repose sur un vent maintenu là où la prévision n’en donne pas.</translation>
    </message>
    <message>
        <source>It has stopped, and has no race time. %1.</source>
        <translation>Il est arrêté, et n’a pas de temps de course. %1.</translation>
    </message>
    <message>
        <source>It is on land, and cannot sail until that is water.</source>
        <translation>Il est à terre, et ne naviguera pas tant que ce ne sera pas de l’eau.</translation>
    </message>
    <message>
        <source>It was disqualified after 72 h head to wind.</source>
        <translation>Il a été disqualifié après 72 h bout au vent.</translation>
    </message>
    <message>
        <source>Its penalty has %1 to run.</source>
        <translation>Sa pénalité court encore %1.</translation>
    </message>
    <message>
        <source>It lies head to wind. Without an order it is disqualified in %1.</source>
        <translation>Il est bout au vent. Sans nouvel ordre, il sera disqualifié dans %1.</translation>
    </message>
    <message>
        <source>It has crossed its next gate the wrong way, and must undo that.</source>
        <translation>Il a franchi sa prochaine porte à contresens, et doit annuler ce passage.</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>rang</translation>
    </message>
    <message>
        <source>pilot</source>
        <translation>pilote</translation>
    </message>
    <message>
        <source>polar</source>
        <translation>polaire</translation>
    </message>
    <message>
        <source>nearest_shore</source>
        <translation>côte la plus proche</translation>
    </message>
    <message>
        <source>At %1 %2</source>
        <translation>À %1, %2</translation>
    </message>
    <message>
        <source>Its first update is at %1.</source>
        <translation>Sa première vacation a lieu à %1.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is passed by crossing it, or by ending a step south of it.</source>
        <translation>Elle se valide en la coupant, ou en finissant un pas au sud de celle-ci.</translation>
    </message>
    <message>
        <source>It is passed by crossing it, or by ending a step north of it.</source>
        <translation>Elle se valide en la coupant, ou en finissant un pas au nord de celle-ci.</translation>
    </message>
    <message>
        <source>It is passed by crossing it either way.</source>
        <translation>Elle se franchit dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>It is passed with the first buoy to starboard. A crossing the other way must be undone first.</source>
        <translation>Elle se franchit en laissant la première bouée à tribord. Un passage à contresens doit d’abord être défait.</translation>
    </message>
    <message>
        <source>It is passed with the first buoy to port. A crossing the other way must be undone first.</source>
        <translation>Elle se franchit en laissant la première bouée à bâbord. Un passage à contresens doit d’abord être défait.</translation>
    </message>
    <message>
        <source>It is number %1 of %2, and counts only in its turn.</source>
        <translation>Elle porte le numéro %1 sur %2, et ne compte qu’à son tour.</translation>
    </message>
    <message>
        <source>leg</source>
        <translation>tronçon</translation>
    </message>
    <message>
        <source>course_so_far</source>
        <translation>parcours jusqu’ici</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Après&#xa0;: %1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Boats with no place of their own begin here.</source>
        <translation>Les bateaux sans position propre partent d’ici.</translation>
    </message>
    <message>
        <source>%1 meets a zone at %2</source>
        <translation>%1 touche une zone à %2</translation>
    </message>
    <message>
        <source>%1 meets the shore at %2</source>
        <translation>%1 touche la côte à %2</translation>
    </message>
    <message>
        <source>%1 finishes in %2</source>
        <translation>%1 termine en %2</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Update every</source>
        <translation>Vacation toutes les</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>How long a boat is held after it meets the shore or a zone</source>
        <translation>Durée pendant laquelle un bateau est retenu après avoir touché la côte ou une zone</translation>
    </message>
    <message>
        <source>Aim on a gate</source>
        <translation>Point visé</translation>
    </message>
    <message>
        <source>The point of the next gate that a boat with no waypoint steers for</source>
        <translation>Le point de la prochaine porte que vise un bateau sans waypoint</translation>
    </message>
    <message>
        <source>Shortest tack</source>
        <translation>Bord minimal</translation>
    </message>
    <message>
        <source>How long VMG and VBVMG stay on one tack, at least</source>
        <translation>Durée minimale d’un bord en VMG et en VBVMG</translation>
    </message>
    <message>
        <source>Coast rule</source>
        <translation>Règle de côte</translation>
    </message>
    <message>
        <source>Exact tests every shore edge. Sampled tests 25 pieces, and misses some</source>
        <translation>La règle exacte teste chaque segment de côte. La règle échantillonnée teste 25 tronçons, et en manque parfois</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>The resolution of GSHHG that boats run aground on</source>
        <translation>La résolution de GSHHG sur laquelle les bateaux s’échouent</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Hybrid blends the nodes&apos; speeds. Uv blends only their components</source>
        <translation>Hybride interpole les vitesses des nœuds. UV n’interpole que leurs composantes</translation>
    </message>
    <message>
        <source>Hold the last wind</source>
        <translation>Maintenir le dernier vent</translation>
    </message>
    <message>
        <source>Boats sail on when the forecast runs out, and their results are marked</source>
        <translation>Les bateaux continuent après la fin de la prévision, et leurs résultats le signalent</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Vient du</translation>
    </message>
    <message>
        <source>Shifts by</source>
        <translation>Bascule de</translation>
    </message>
    <message>
        <source>Shifts every</source>
        <translation>Bascule toutes les</translation>
    </message>
    <message>
        <source>GRIB file</source>
        <translation>Fichier GRIB</translation>
    </message>
    <message>
        <source>GRIB (*.grb* *.grib*);;All files (*)</source>
        <translation>GRIB (*.grb* *.grib*);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Race starts</source>
        <translation>Départ de la course</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
    <message>
        <source>TWA</source>
        <translation>TWA</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Waypoints</translation>
    </message>
    <message>
        <source>Repeat the route</source>
        <translation>Répéter la route</translation>
    </message>
    <message>
        <source>Waypoints from</source>
        <translation>Waypoints depuis</translation>
    </message>
    <message>
        <source>GPX (*.gpx)</source>
        <translation>GPX (*.gpx)</translation>
    </message>
    <message>
        <source>Order %1 at %2 (superseded)</source>
        <translation>Ordre %1 à %2 (remplacé)</translation>
    </message>
    <message>
        <source>Order %1 at %2</source>
        <translation>Ordre %1 à %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Order now</source>
        <translation>Ordre immédiat</translation>
    </message>
    <message>
        <source>Schedule an order</source>
        <translation>Programmer un ordre</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Part de</translation>
    </message>
    <message>
        <source>Pilot at the start</source>
        <translation>Pilote au départ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>First buoy</source>
        <translation>Première bouée</translation>
    </message>
    <message>
        <source>Leave it on</source>
        <translation>À contourner au</translation>
    </message>
    <message>
        <source>Second buoy</source>
        <translation>Seconde bouée</translation>
    </message>
    <message>
        <source>Way round</source>
        <translation>Sens de passage</translation>
    </message>
    <message>
        <source>Clockwise leaves the first buoy to starboard</source>
        <translation>Le sens horaire laisse la première bouée à tribord</translation>
    </message>
    <message>
        <source>Cross once</source>
        <translation>Passage unique</translation>
    </message>
    <message>
        <source>Crossing it again before the next takes it away</source>
        <translation>La recouper avant la suivante annule son passage</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1, penalty %2</source>
        <translation>%1, pénalité %2</translation>
    </message>
    <message>
        <source>The sampled rule misses this</source>
        <translation>La règle échantillonnée manque ceci</translation>
    </message>
    <message>
        <source>Only the sampled rule hits here</source>
        <translation>Seule la règle échantillonnée touche ici</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Where the first %1 boats and the selected one have sailed</source>
        <translation>Par où sont passés les %1 premiers bateaux et celui qui est sélectionné</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>The start, gates and zones, and the selected boat&apos;s route</source>
        <translation>Le départ, les portes, les zones, et la route du bateau sélectionné</translation>
    </message>
    <message>
        <source>Shore check</source>
        <translation>Test de côte</translation>
    </message>
    <message>
        <source>Steps that met the shore, and the selected boat&apos;s last, under both coast rules</source>
        <translation>Les pas qui ont touché la côte, et le dernier du bateau sélectionné, selon les deux règles</translation>
    </message>
    <message>
        <source>Step, in 25 pieces</source>
        <translation>Pas, en 25 tronçons</translation>
    </message>
    <message>
        <source>Edge hit by the exact rule</source>
        <translation>Segment touché (règle exacte)</translation>
    </message>
    <message>
        <source>Tested by the sampled rule</source>
        <translation>Testé (règle échantillonnée)</translation>
    </message>
    <message>
        <source>Hit by the sampled rule</source>
        <translation>Touché (règle échantillonnée)</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Bateaux</translation>
    </message>
    <message>
        <source>Each boat where it is at the cursor&apos;s time</source>
        <translation>Chaque bateau là où il est à l’instant du curseur</translation>
    </message>
    <message>
        <source>Boat and gate names</source>
        <translation>Bateaux et portes</translation>
    </message>
    <message>
        <source>Names, and what is left of each penalty</source>
        <translation>Les noms, et ce qu’il reste de chaque pénalité</translation>
    </message>
    <message>
        <source>Wakes</source>
        <translation>Sillages</translation>
    </message>
    <message>
        <source>Each boat&apos;s last few updates</source>
        <translation>Les dernières vacations de chaque bateau</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Sillage</translation>
    </message>
    <message>
        <source>Polars (*.pol *.csv *.txt *.json);;All files (*)</source>
        <translation>Polaires (*.pol *.csv *.txt *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Racer</source>
        <translation>Régatier</translation>
    </message>
    <message>
        <source>Trimaran</source>
        <translation>Trimaran</translation>
    </message>
    <message>
        <source>Same as race</source>
        <translation>Celle de la course</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Depuis un fichier</translation>
    </message>
    <message>
        <source>Polar file</source>
        <translation>Fichier de polaire</translation>
    </message>
    <message>
        <source>straight at it</source>
        <translation>droit dessus</translation>
    </message>
    <message>
        <source>%1° to the right</source>
        <translation>à %1° sur la droite</translation>
    </message>
    <message>
        <source>%1° to the left</source>
        <translation>à %1° sur la gauche</translation>
    </message>
    <message>
        <source>Last update, at %1:</source>
        <translation>Dernière vacation, à %1&#xa0;:</translation>
    </message>
    <message>
        <source>1. Orders: %1</source>
        <translation>1. Ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>2. Wind: %1</source>
        <translation>2. Vent&#xa0;: %1</translation>
    </message>
    <message>
        <source>3. It stays put, serving its penalty.</source>
        <translation>3. Il reste sur place et purge sa pénalité.</translation>
    </message>
    <message>
        <source>3. It stays put, being within 1° of the wind.</source>
        <translation>3. Il reste sur place, à moins de 1° du lit du vent.</translation>
    </message>
    <message>
        <source>3. Angle: %1</source>
        <translation>3. Angle&#xa0;: %1</translation>
    </message>
    <message>
        <source>6. Crossings: %1</source>
        <translation>6. Franchissements&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>it passed %n gate(s).</source>
        <translation>
            <numerusform>il a franchi %n porte.</numerusform>
            <numerusform>il a franchi %n portes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it lost %n gate(s).</source>
        <translation>
            <numerusform>il a perdu %n porte.</numerusform>
            <numerusform>il a perdu %n portes.</numerusform>
        </translation>
    </message>
    <message>
        <source>it came within a step of its waypoint, which is reached.</source>
        <translation>il est arrivé à moins d’un pas de son waypoint, qui est atteint.</translation>
    </message>
    <message>
        <source>none.</source>
        <translation>aucun.</translation>
    </message>
    <message>
        <source>none was due.</source>
        <translation>aucun n’était échu.</translation>
    </message>
    <message>
        <source>one was due, and was taken.</source>
        <translation>un ordre était échu, et a été exécuté.</translation>
    </message>
    <message>
        <source>%1 were due, and the last superseded the rest.</source>
        <translation>%1 étaient échus, et le dernier a remplacé les autres.</translation>
    </message>
    <message>
        <source>none. %1.</source>
        <translation>aucun. %1.</translation>
    </message>
    <message>
        <source>%1 kn from %2° where it lay.</source>
        <translation>%1 nd du %2° là où il se trouvait.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>That is %1 kn past the polar&apos;s last column.</source>
        <translation>C’est %1 nd au-delà de la dernière colonne de la polaire.</translation>
    </message>
    <message>
        <source>heading %1°, %2° off the wind on starboard tack. %3</source>
        <translation>cap au %1°, à %2° du vent, tribord amures. %3</translation>
    </message>
    <message>
        <source>heading %1°, %2° off the wind on port tack. %3</source>
        <translation>cap au %1°, à %2° du vent, bâbord amures. %3</translation>
    </message>
    <message>
        <source>The pilot holds that heading.</source>
        <translation>Le pilote tient sa consigne (cap).</translation>
    </message>
    <message>
        <source>The pilot holds that wind angle.</source>
        <translation>Le pilote tient sa consigne (angle au vent).</translation>
    </message>
    <message>
        <source>With no waypoint and no gate to steer for, it holds its heading.</source>
        <translation>Sans waypoint ni porte à viser, il garde son cap.</translation>
    </message>
    <message>
        <source>The target is %1 off on %2°.</source>
        <translation>La cible est à %1 au %2°.</translation>
    </message>
    <message>
        <source>That is the other tack, and this one has not yet lasted %1 s.</source>
        <translation>C’est l’autre amure, et ce bord n’a pas encore duré %1 s.</translation>
    </message>
    <message>
        <source>Ortho steers straight at it, whatever the wind.</source>
        <translation>L’ortho vise droit dessus, quel que soit le vent.</translation>
    </message>
    <message>
        <source>VMG closes on it fastest %1: %2 kn, against %3 kn straight.</source>
        <translation>Le VMG s’en rapproche le plus vite %1&#xa0;: %2 nd, contre %3 nd en route directe.</translation>
    </message>
    <message>
        <source>VBVMG finds no two legs that beat going straight.</source>
        <translation>Le VBVMG ne trouve pas deux bords plus rapides que la route directe.</translation>
    </message>
    <message>
        <source>VBVMG&apos;s fastest plan is %1 at %2 kn, then %3 at %4 kn: %5 h, making good %6 kn against %7 kn straight.</source>
        <translation>Le meilleur plan du VBVMG est %1 à %2 nd, puis %3 à %4 nd&#xa0;: %5 h, soit %6 nd utiles contre %7 nd en route directe.</translation>
    </message>
    <message>
        <source>%1 % along the step, at %2</source>
        <translation>à %1&#xa0;% du pas, en %2</translation>
    </message>
    <message>
        <source>it finished %1, %2 s after the start.</source>
        <translation>il a franchi l’arrivée %1, %2 s après le départ.</translation>
    </message>
    <message>
        <source>it entered an exclusion zone %1, and was put back.</source>
        <translation>il est entré dans une zone d’exclusion %1, et en a été ressorti.</translation>
    </message>
    <message>
        <source>it hit the shore (%1) %2, and was put head to wind %3 short of it.</source>
        <translation>il a touché la côte (%1) %2, et a été mis bout au vent %3 avant.</translation>
    </message>
    <message>
        <source>the %1 rule would hit the shore %2.</source>
        <translation>la règle %1 toucherait la côte %2.</translation>
    </message>
    <message>
        <source>the %1 rule would miss it.</source>
        <translation>la règle %1 la manquerait.</translation>
    </message>
    <message>
        <source>Head to wind</source>
        <translation>Bout au vent</translation>
    </message>
    <message>
        <source>%1, lap %2</source>
        <translation>%1, tour %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Next gate</source>
        <translation>Prochaine porte</translation>
    </message>
    <message>
        <source>To go (nm)</source>
        <translation>Reste (MN)</translation>
    </message>
    <message>
        <source>To go (m)</source>
        <translation>Reste (m)</translation>
    </message>
    <message>
        <source>1 h (nm)</source>
        <translation>1 h (MN)</translation>
    </message>
    <message>
        <source>3 h (nm)</source>
        <translation>3 h (MN)</translation>
    </message>
    <message>
        <source>24 h (nm)</source>
        <translation>24 h (MN)</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Race time</source>
        <translation>Temps de course</translation>
    </message>
    <message>
        <source>Race time (s)</source>
        <translation>Temps de course (s)</translation>
    </message>
    <message>
        <source>Behind (s)</source>
        <translation>Retard (s)</translation>
    </message>
    <message>
        <source>Sailed (nm)</source>
        <translation>Parcouru (MN)</translation>
    </message>
    <message>
        <source>Groundings</source>
        <translation>Échouages</translation>
    </message>
    <message>
        <source>%1, in held wind</source>
        <translation>%1, par vent maintenu</translation>
    </message>
    <message>
        <source>No forecast</source>
        <translation>Sans prévision</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>No boat has finished yet</source>
        <translation>Aucun bateau n’est encore arrivé</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilote</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Select a boat, and schedule an order</source>
        <translation>Sélectionnez un bateau, puis programmez un ordre</translation>
    </message>
    <message>
        <source>Grounding or zone</source>
        <translation>Échouage ou zone</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Tracks against the shore (%1)</source>
        <translation>Traces et trait de côte (%1)</translation>
    </message>
    <message>
        <source>Longitude (° east)</source>
        <translation>Longitude (° E)</translation>
    </message>
    <message>
        <source>East (m)</source>
        <translation>Est (m)</translation>
    </message>
    <message>
        <source>Latitude (° north)</source>
        <translation>Latitude (° N)</translation>
    </message>
    <message>
        <source>North (m)</source>
        <translation>Nord (m)</translation>
    </message>
    <message>
        <source>Place a boat on the water</source>
        <translation>Placez un bateau sur l’eau</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>%1 is on land</source>
        <translation>%1 est à terre</translation>
    </message>
    <message>
        <source>%1 is inside %2</source>
        <translation>%1 se trouve dans %2</translation>
    </message>
    <message>
        <source>%1 is empty: its ends are in one place</source>
        <translation>%1 est vide&#xa0;: ses deux bouts sont confondus</translation>
    </message>
    <message>
        <source>%1 is empty: it is wholly on land</source>
        <translation>%1 est vide&#xa0;: elle est entièrement à terre</translation>
    </message>
    <message>
        <source>The leg to %1 goes over land</source>
        <translation>Le tronçon vers %1 passe sur la terre</translation>
    </message>
    <message>
        <source>The start of %1</source>
        <translation>Le départ de %1</translation>
    </message>
    <message>
        <source>The polar of %1 holds no speeds</source>
        <translation>La polaire de %1 ne contient aucune vitesse</translation>
    </message>
    <message>
        <source>%1 has no gate or waypoint to steer for</source>
        <translation>%1 n’a ni porte ni waypoint à viser</translation>
    </message>
    <message>
        <source>The leg of %1 to waypoint %2 goes over land</source>
        <translation>Le tronçon de %1 vers le waypoint %2 passe sur la terre</translation>
    </message>
    <message>
        <source>chunk</source>
        <translation>chunk</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 Kio</translation>
    </message>
    <message>
        <source>%1 of a budget of %2 KiB</source>
        <translation>%1 sur un budget de %2 Kio</translation>
    </message>
    <message>
        <source>Memory (KiB)</source>
        <translation>Mémoire (Kio)</translation>
    </message>
    <message>
        <source>Place the player with Teleport: chunks load round them</source>
        <translation>Placez le joueur avec Téléporter&#xa0;: les chunks se chargent autour de lui</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>En mémoire</translation>
    </message>
    <message>
        <source>Its ceiling</source>
        <translation>Son plafond</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>À portée</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>In memory (KiB)</source>
        <translation>En mémoire (Kio)</translation>
    </message>
    <message>
        <source>Ceiling (KiB)</source>
        <translation>Plafond (Kio)</translation>
    </message>
    <message>
        <source>In range (KiB)</source>
        <translation>À portée (Kio)</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusé</translation>
    </message>
    <message numerus="yes">
        <source>Over budget: no room for %n chunk(s)</source>
        <translation>
            <numerusform>Budget dépassé&#xa0;: pas de place pour %n chunk</numerusform>
            <numerusform>Budget dépassé&#xa0;: pas de place pour %n chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n tile(s) from the player, within the layer&apos;s radius of %1.</source>
        <translation>
            <numerusform>Il est à %n case du joueur, en deçà du rayon de la couche, qui est de %1.</numerusform>
            <numerusform>Il est à %n cases du joueur, en deçà du rayon de la couche, qui est de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n tile(s) from the player, beyond the layer&apos;s radius of %1.</source>
        <translation>
            <numerusform>Il est à %n case du joueur, au-delà du rayon de la couche, qui est de %1.</numerusform>
            <numerusform>Il est à %n cases du joueur, au-delà du rayon de la couche, qui est de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is number %1 in the queue, nearest first: with %2 of work to go at %3 a tick, it loads in %4.</source>
        <translation>Il est au rang %1 de la file, les plus proches d’abord&#xa0;: avec %2 de travail restant à %3 par tick, il sera chargé dans %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n tick</numerusform>
            <numerusform>%n ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>Chunks with a better claim want %1 of the budget of %2 KiB, and its own %3 fit too.</source>
        <translation>Les chunks prioritaires demandent %1 sur un budget de %2 Kio, et ses propres %3 tiennent aussi.</translation>
    </message>
    <message>
        <source>It stays until it is %1 tiles out of range or its room is needed.</source>
        <translation>Il reste jusqu’à être à %1 cases hors de portée, ou jusqu’à ce que sa place soit requise.</translation>
    </message>
    <message>
        <source>It is not in memory.</source>
        <translation>Il n’est pas en mémoire.</translation>
    </message>
    <message>
        <source>Chunk grids</source>
        <translation>Grilles des chunks</translation>
    </message>
    <message>
        <source>%1 chunks</source>
        <translation>Chunks (%1)</translation>
    </message>
    <message>
        <source>Which chunks of the %1 layer are in memory.</source>
        <translation>Les chunks de la couche %1 qui sont en mémoire.</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>En mémoire</translation>
    </message>
    <message>
        <source>Spare: out of range</source>
        <translation>En réserve&#xa0;: hors de portée</translation>
    </message>
    <message>
        <source>Refused: over budget</source>
        <translation>Refusé&#xa0;: budget dépassé</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>Mémoire dans le temps</translation>
    </message>
    <message>
        <source>Memory by layer</source>
        <translation>Mémoire par couche</translation>
    </message>
    <message>
        <source>Load queue</source>
        <translation>File de chargement</translation>
    </message>
    <message>
        <source>%1 chunk %2</source>
        <translation>%1, chunk %2</translation>
    </message>
    <message>
        <source>The map has no player, so no chunk is wanted.</source>
        <translation>La carte n’a pas de joueur&#xa0;: aucun chunk n’est demandé.</translation>
    </message>
    <message>
        <source>streaming</source>
        <translation>streaming</translation>
    </message>
    <message>
        <source>Set memory budget</source>
        <translation>Régler le budget mémoire</translation>
    </message>
    <message>
        <source>Set batch size</source>
        <translation>Régler la taille du lot</translation>
    </message>
    <message>
        <source>Set %1 radius</source>
        <translation>Régler le rayon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only lanes, cottages and walls are painted, with at most %1 hit points</source>
        <translation>Seuls se peignent les ruelles, les chaumières et les murs, avec au plus %1 points de vie</translation>
    </message>
    <message>
        <source>This needs open, dry land</source>
        <translation>Il faut un terrain libre et sec</translation>
    </message>
    <message>
        <source>Paint scenery</source>
        <translation>Peindre un décor</translation>
    </message>
    <message>
        <source>Paint resource</source>
        <translation>Peindre une ressource</translation>
    </message>
    <message>
        <source>Paint roof</source>
        <translation>Peindre un toit</translation>
    </message>
    <message>
        <source>Paint effect</source>
        <translation>Peindre un effet</translation>
    </message>
    <message>
        <source>Clear layers</source>
        <translation>Vider les couches</translation>
    </message>
    <message>
        <source>There is no resource, building, roof or effect to paint</source>
        <translation>Il n’y a ni ressource, ni bâtiment, ni toit, ni effet à peindre</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>cellule</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>resource</source>
        <translation>ressource</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>quantité</translation>
    </message>
    <message>
        <source>hit_points</source>
        <translation>points de vie</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>collision</translation>
    </message>
    <message>
        <source>roof</source>
        <translation>toit</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>effet</translation>
    </message>
    <message>
        <source>All of the %1 layer. Select a tile to see all it holds.</source>
        <translation>Toute la couche %1. Sélectionnez une case pour voir son contenu.</translation>
    </message>
    <message>
        <source>Another id</source>
        <translation>Autre identifiant</translation>
    </message>
    <message>
        <source>resources</source>
        <translation>ressources</translation>
    </message>
    <message>
        <source>roofs</source>
        <translation>toits</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>effets</translation>
    </message>
    <message>
        <source>Edited blocks</source>
        <translation>Blocs modifiés</translation>
    </message>
    <message>
        <source>The blocks of 64 × 64 tiles that an edit has touched, in any layer.</source>
        <translation>Les blocs de 64 × 64 cases qu’une modification a touchés, toutes couches confondues.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>The same, from far off</source>
        <translation>Les mêmes, vus de loin</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>Stops the player and animals. It has hit points.</source>
        <translation>Arrête le joueur et les animaux. Il a des points de vie.</translation>
    </message>
    <message>
        <source>cottage</source>
        <translation>chaumière</translation>
    </message>
    <message>
        <source>Scenery, as in generated towns. It sends no walker.</source>
        <translation>Un décor, comme dans les villes générées. Il n’envoie aucun promeneur.</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>ruelle</translation>
    </message>
    <message>
        <source>A street of a generated town, which no walker takes.</source>
        <translation>Une rue de ville générée, qu’aucun promeneur n’emprunte.</translation>
    </message>
    <message>
        <source>resource_name</source>
        <translation>nom de la ressource</translation>
    </message>
    <message>
        <source>roof_name</source>
        <translation>nom du toit</translation>
    </message>
    <message>
        <source>effect_name</source>
        <translation>nom de l’effet</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Id %1 of the %2 layer.</source>
        <translation>Identifiant %1 de la couche %2.</translation>
    </message>
    <message>
        <source>Layers are erased %1 tiles at a time</source>
        <translation>Les couches s’effacent par %1 cases à la fois</translation>
    </message>
    <message numerus="yes">
        <source>%n painted tile(s)</source>
        <translation>
            <numerusform>%n case peinte</numerusform>
            <numerusform>%n cases peintes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 id</source>
        <translation>%1 (id)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>land_name</source>
        <translation>nom du terrain</translation>
    </message>
    <message>
        <source>building_name</source>
        <translation>nom du bâtiment</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>pierre</translation>
    </message>
    <message>
        <source>iron</source>
        <translation>fer</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>thatch_roof</source>
        <translation>toit de chaume</translation>
    </message>
    <message>
        <source>tile_roof</source>
        <translation>toit de tuiles</translation>
    </message>
    <message>
        <source>slate_roof</source>
        <translation>toit d’ardoise</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>feu</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>brouillard</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>boue</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Streaming</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>Budget mémoire</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>Kio</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Taille du lot</translation>
    </message>
    <message>
        <source>units a tick</source>
        <translation>unités par tick</translation>
    </message>
    <message>
        <source>%1 radius</source>
        <translation>Rayon&#xa0;: %1</translation>
    </message>
    <message>
        <source>chunks_resident</source>
        <translation>chunks chargés</translation>
    </message>
    <message>
        <source>resident_kib</source>
        <translation>en mémoire (Kio)</translation>
    </message>
    <message>
        <source>budget_kib</source>
        <translation>budget (Kio)</translation>
    </message>
    <message>
        <source>queue_depth</source>
        <translation>longueur de la file</translation>
    </message>
    <message>
        <source>chunks_refused</source>
        <translation>chunks refusés</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>chargements</translation>
    </message>
    <message>
        <source>evictions</source>
        <translation>évictions</translation>
    </message>
    <message>
        <source>chunk_load</source>
        <translation>chargement de chunk</translation>
    </message>
    <message>
        <source>is loaded</source>
        <translation>est chargé</translation>
    </message>
    <message>
        <source>chunk_release</source>
        <translation>libération de chunk</translation>
    </message>
    <message>
        <source>is left behind and freed</source>
        <translation>est distancé et libéré</translation>
    </message>
    <message>
        <source>eviction</source>
        <translation>éviction</translation>
    </message>
    <message>
        <source>is evicted to keep within the budget</source>
        <translation>est évincé pour tenir le budget</translation>
    </message>
    <message>
        <source>over_budget</source>
        <translation>hors budget</translation>
    </message>
    <message>
        <source>is wanted, but does not fit</source>
        <translation>est demandé, mais ne tient pas</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Toutes les couches</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Chunks in the queue</source>
        <translation>Chunks en attente</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>chunks</translation>
    </message>
    <message>
        <source>Chunks that do not fit</source>
        <translation>Chunks qui ne tiennent pas</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>resident</source>
        <translation>en mémoire</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>en réserve</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>refusé</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>couche</translation>
    </message>
    <message>
        <source>column</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>row</source>
        <translation>rangée</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distance</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>taille</translation>
    </message>
    <message>
        <source>B</source>
        <translation>o</translation>
    </message>
    <message>
        <source>ceiling_bytes</source>
        <translation>plafond</translation>
    </message>
    <message>
        <source>work_left</source>
        <translation>travail restant</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>%1 x %2 cells are outside the limit of 0 to %3 across</source>
        <translation>%1 x %2 cellules&#xa0;: chaque côté doit être entre 0 et %3</translation>
    </message>
    <message>
        <source>cell %1 is over the limit of %2 from the origin</source>
        <translation>la cellule %1 dépasse la limite de %2 depuis l’origine</translation>
    </message>
    <message>
        <source>the layers are over the limit of %1 cells in all</source>
        <translation>les calques dépassent la limite de %1 cellules en tout</translation>
    </message>
    <message>
        <source>the cells are scattered over more than the limit of %1 blocks of %2 x %3</source>
        <translation>les cellules sont dispersées au-delà de la limite de %1 blocs de %2 x %3</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>il faut %1, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>un point</translation>
    </message>
    <message>
        <source>a point such as 8,4</source>
        <translation>un point tel que 8,4</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>une valeur simple</translation>
    </message>
    <message>
        <source>a record</source>
        <translation>un enregistrement</translation>
    </message>
    <message>
        <source>layer type</source>
        <translation>type de calque</translation>
    </message>
    <message>
        <source>Land to walk and build on, whatever lies below.</source>
        <translation>Terrain où marcher et bâtir, quoi qu’il y ait dessous.</translation>
    </message>
    <message>
        <source>Walkers patrol it. Above water it is a bridge.</source>
        <translation>Les promeneurs la parcourent. Sur l’eau, c’est un pont.</translation>
    </message>
    <message>
        <source>Boats sail on it, and animals keep off.</source>
        <translation>Les bateaux y naviguent, et les animaux l’évitent.</translation>
    </message>
    <message>
        <source>Nothing passes, and nothing can be built.</source>
        <translation>Rien ne passe, et on ne peut rien y bâtir.</translation>
    </message>
    <message>
        <source>The tiles below decide.</source>
        <translation>Les tuiles du dessous décident.</translation>
    </message>
    <message numerus="yes">
        <source>Clear the role of %n tile(s)</source>
        <translation>
            <numerusform>Effacer le rôle de %n tuile</numerusform>
            <numerusform>Effacer le rôle de %n tuiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tile(s) as %1</source>
        <translation>
            <numerusform>Marquer %n tuile comme %1</numerusform>
            <numerusform>Marquer %n tuiles comme %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a Tiled map</source>
        <translation>Ce n’est pas une carte Tiled</translation>
    </message>
    <message>
        <source>No tileset has tile %1</source>
        <translation>Aucun jeu de tuiles ne contient la tuile %1</translation>
    </message>
    <message>
        <source>It has that role already</source>
        <translation>Ce rôle lui est déjà attribué</translation>
    </message>
    <message>
        <source>Clear a layer&apos;s role</source>
        <translation>Effacer le rôle d’un calque</translation>
    </message>
    <message>
        <source>Mark a layer as %1</source>
        <translation>Marquer un calque comme %1</translation>
    </message>
    <message>
        <source>Hide a layer</source>
        <translation>Masquer un calque</translation>
    </message>
    <message>
        <source>Show a layer</source>
        <translation>Afficher un calque</translation>
    </message>
    <message>
        <source>There is no such layer</source>
        <translation>Ce calque n’existe pas</translation>
    </message>
    <message>
        <source>open</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>obstacle</translation>
    </message>
    <message>
        <source>more</source>
        <translation>davantage</translation>
    </message>
    <message>
        <source>expected %1 x %2 = %3 cells, but the data holds %4</source>
        <translation>il faut %1 x %2 = %3 cellules, mais les données en contiennent %4</translation>
    </message>
    <message>
        <source>cell %1 holds &quot;%2&quot;, which is not a tile&apos;s number</source>
        <translation>la cellule %1 contient «&#xa0;%2&#xa0;», qui n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>the data ends in the middle of a cell</source>
        <translation>les données s’arrêtent au milieu d’une cellule</translation>
    </message>
    <message>
        <source>the compressed data is damaged: %1</source>
        <translation>les données compressées sont endommagées&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>elles sont tronquées</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>les données ne sont pas du base64 valide</translation>
    </message>
    <message>
        <source>encoding</source>
        <translation>codage</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>compression</translation>
    </message>
    <message>
        <source>the tileset cannot hold over %1 sorts of land and structure</source>
        <translation>le jeu de tuiles ne peut pas contenir plus de %1 sortes de terrain et de construction</translation>
    </message>
    <message>
        <source>a chart has no tiles, so it cannot be a Tiled map</source>
        <translation>une carte marine n’a pas de cases, et ne peut donc pas devenir une carte Tiled</translation>
    </message>
    <message>
        <source>%1 x %2 tiles, so only the edited parts are drawn</source>
        <translation>%1 x %2 cases&#xa0;: seules les parties modifiées sont dessinées</translation>
    </message>
    <message>
        <source>a Tiled map cannot hold %1</source>
        <translation>une carte Tiled ne peut pas contenir %1</translation>
    </message>
    <message>
        <source>its cells have six neighbours</source>
        <translation>ses cellules ont six voisines</translation>
    </message>
    <message>
        <source>every other row of its cells is shifted</source>
        <translation>une rangée de cellules sur deux est décalée</translation>
    </message>
    <message>
        <source>its grid is skewed</source>
        <translation>sa grille est oblique</translation>
    </message>
    <message>
        <source>this %1 map cannot be simulated: %2, and walkers, boats and animals need an orthogonal or isometric grid. roamscope-cli can still give its info, and convert it between .tmx and .tmj</source>
        <translation>cette carte %1 ne peut pas être simulée&#xa0;: %2, et il faut aux promeneurs, aux bateaux et aux animaux une grille orthogonale ou isométrique. roamscope-cli peut toutefois la décrire (info) et la convertir entre .tmx et .tmj</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>il manque l’image %1</translation>
    </message>
    <message>
        <source>%1 images are missing, such as %2</source>
        <translation>%1 images manquent, dont %2</translation>
    </message>
    <message numerus="yes">
        <source>the layers use %n tile(s) that no tileset has</source>
        <translation>
            <numerusform>les calques utilisent %n tuile qu’aucun jeu de tuiles ne contient</numerusform>
            <numerusform>les calques utilisent %n tuiles qu’aucun jeu de tuiles ne contient</numerusform>
        </translation>
    </message>
    <message>
        <source>the building at %1 is left out: %2</source>
        <translation>le bâtiment en %1 est omis&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>left out %n building(s) that cannot stand. %1</source>
        <translation>
            <numerusform>omis faute de pouvoir y tenir&#xa0;: %n bâtiment. %1</numerusform>
            <numerusform>omis faute de pouvoir y tenir&#xa0;: %n bâtiments. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the player is left out: %1</source>
        <translation>le joueur est omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>propriété «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>over the limit of %1 MiB, not counting cells</source>
        <translation>dépasse la limite de %1 Mio, sans compter les cellules</translation>
    </message>
    <message>
        <source>over the limit of %1 records</source>
        <translation>dépasse la limite de %1 enregistrements</translation>
    </message>
    <message>
        <source>not a Tiled %1: its type is &quot;%2&quot;</source>
        <translation>ce n’est pas un fichier Tiled (%1)&#xa0;: son type est «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>not a Tiled %1: it is no JSON object</source>
        <translation>ce n’est pas un fichier Tiled (%1)&#xa0;: ce n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>embedded images, except as data: addresses that Tiled may not show</source>
        <translation>les images intégrées, sauf en adresses data: que Tiled peut ne pas afficher</translation>
    </message>
    <message>
        <source>the encoding of one element for each cell; the cells are in a list</source>
        <translation>le codage à un élément par cellule&#xa0;; les cellules sont dans une liste</translation>
    </message>
    <message>
        <source>the types of a class&apos;s members, which Tiled takes from its project</source>
        <translation>les types des membres d’une classe, que Tiled tire de son projet</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold %1</source>
        <translation>Le JSON de Tiled ne peut pas contenir %1</translation>
    </message>
    <message>
        <source>over the limit of %1 tilesets</source>
        <translation>dépasse la limite de %1 jeux de tuiles</translation>
    </message>
    <message>
        <source>the %1 %2 is missing</source>
        <translation>il manque le fichier %2 (%1)</translation>
    </message>
    <message>
        <source>the tilesets and templates are over the limit of %1 MiB in all</source>
        <translation>les jeux de tuiles et les modèles dépassent la limite de %1 Mio en tout</translation>
    </message>
    <message>
        <source>a %1 may not stand for another %1</source>
        <translation>un fichier (%1) ne peut pas renvoyer à un autre (%1)</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;, chunk %2</source>
        <translation>calque «&#xa0;%1&#xa0;», chunk %2</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>left out, as no part of Tiled&apos;s format: %1</source>
        <translation>omis, car étranger au format de Tiled&#xa0;: %1</translation>
    </message>
    <message>
        <source>the tileset %1 is gone, so its copy is written into the map</source>
        <translation>le jeu de tuiles %1 a disparu&#xa0;: sa copie est écrite dans la carte</translation>
    </message>
    <message>
        <source>the template %1 is gone, but objects still name it</source>
        <translation>le modèle %1 a disparu, mais des objets y renvoient encore</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>tileset</source>
        <translation>jeu de tuiles</translation>
    </message>
    <message>
        <source>template</source>
        <translation>modèle</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>une carte Tiled</translation>
    </message>
    <message>
        <source>a Tiled tileset or template</source>
        <translation>un jeu de tuiles ou un modèle Tiled</translation>
    </message>
    <message>
        <source>Tile&amp;d map…</source>
        <translation>Carte Tile&amp;d…</translation>
    </message>
    <message>
        <source>Tiled map in XML (*.tmx)</source>
        <translation>Carte Tiled en XML (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled map in JSON (*.tmj *.json)</source>
        <translation>Carte Tiled en JSON (*.tmj *.json)</translation>
    </message>
    <message>
        <source>entities may not be declared</source>
        <translation>la déclaration d’entités est interdite</translation>
    </message>
    <message>
        <source>over the limit of %1 elements</source>
        <translation>dépasse la limite de %1 éléments</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML invalide&#xa0;: %1</translation>
    </message>
    <message>
        <source>not a Tiled %1: it starts with &lt;%2&gt;</source>
        <translation>ce n’est pas un fichier Tiled (%1)&#xa0;: il commence par &lt;%2&gt;</translation>
    </message>
    <message>
        <source>XML cannot hold the control characters in some of the text</source>
        <translation>XML ne peut pas contenir les caractères de contrôle présents dans le texte</translation>
    </message>
    <message>
        <source>%1 is outside the limit of %2 to %3</source>
        <translation>%1 n’est pas entre %2 et %3</translation>
    </message>
    <message>
        <source>not a Tiled map: it has no orientation</source>
        <translation>ce n’est pas une carte Tiled&#xa0;: elle n’a pas d’orientation</translation>
    </message>
    <message>
        <source>a layer&apos;s name is over the limit of %1 bytes</source>
        <translation>le nom d’un calque dépasse la limite de %1 octets</translation>
    </message>
    <message>
        <source>over the limit of %1 layers</source>
        <translation>dépasse la limite de %1 calques</translation>
    </message>
    <message>
        <source>orthogonal</source>
        <translation>orthogonale</translation>
    </message>
    <message>
        <source>isometric</source>
        <translation>isométrique</translation>
    </message>
    <message>
        <source>staggered</source>
        <translation>en quinconce</translation>
    </message>
    <message>
        <source>hexagonal</source>
        <translation>hexagonale</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>oblique</translation>
    </message>
    <message>
        <source>expected %1 digits, not %2</source>
        <translation>il faut %1 chiffres, et non %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an index into its %2 gids</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un indice parmi ses %2 gids</translation>
    </message>
    <message>
        <source>expected the map&apos;s %1 tile layers in order, not layer %2</source>
        <translation>il faut les %1 calques de tuiles de la carte dans l’ordre, et non le calque %2</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;</source>
        <translation>champ inconnu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No tile here</source>
        <translation>Pas de tuile ici</translation>
    </message>
    <message>
        <source>Tile %1 of %2, wherever it is used</source>
        <translation>Tuile %1 de %2, partout où elle sert</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>the Tiled map&apos;s layers, objects and art</source>
        <translation>les calques, les objets et les images de la carte Tiled</translation>
    </message>
    <message>
        <source>Road, water and blocked</source>
        <translation>Route, eau et obstacle</translation>
    </message>
    <message>
        <source>What walkers, boats and animals make of the Tiled map&apos;s tiles.</source>
        <translation>Ce que sont les tuiles de la carte Tiled pour les promeneurs, les bateaux et les animaux.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marquer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gives the role to the tile that you click, wherever it is used. %1</source>
        <translation>Donne ce rôle à la tuile cliquée, partout où elle sert. %1</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>choix</translation>
    </message>
    <message>
        <source>must be within %1 degrees of latitude and 180 of longitude</source>
        <translation>doit être à moins de %1 degrés de latitude et 180 de longitude</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>carte marine</translation>
    </message>
    <message>
        <source>the design of the %1 module</source>
        <translation>le contenu du module %1</translation>
    </message>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>The player cannot leave the map</source>
        <translation>Le joueur ne peut pas quitter la carte</translation>
    </message>
    <message>
        <source>The player cannot stand in a building</source>
        <translation>Le joueur ne peut pas se tenir dans un bâtiment</translation>
    </message>
    <message>
        <source>The player cannot stand on water</source>
        <translation>Le joueur ne peut pas se tenir sur l’eau</translation>
    </message>
    <message>
        <source>The player cannot stand on rock</source>
        <translation>Le joueur ne peut pas se tenir sur la roche</translation>
    </message>
    <message>
        <source>There is no player yet: place one with Teleport</source>
        <translation>Il n’y a pas encore de joueur&#xa0;: placez-en un avec Téléporter</translation>
    </message>
    <message>
        <source>A path has at most %1 waypoints</source>
        <translation>Un chemin compte au plus %1 points de passage</translation>
    </message>
    <message>
        <source>There is no way there on foot</source>
        <translation>Impossible d’y aller à pied</translation>
    </message>
    <message>
        <source>There is no way back on foot</source>
        <translation>Impossible d’en revenir à pied</translation>
    </message>
    <message>
        <source>Each part of a step is -1, 0 or 1</source>
        <translation>Chaque composante d’un pas vaut -1, 0 ou 1</translation>
    </message>
    <message>
        <source>needs at least one position</source>
        <translation>demande au moins une position</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marcher</translation>
    </message>
    <message>
        <source>Click to walk there, or drag to draw a path. The arrow keys steer too.</source>
        <translation>Cliquez pour y aller, ou faites glisser pour tracer un chemin. Les flèches le dirigent aussi.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Drag a path that the player walks round again and again.</source>
        <translation>Tracez un chemin que le joueur parcourt en boucle.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Téléporter</translation>
    </message>
    <message>
        <source>Put the player here at once.</source>
        <translation>Place aussitôt le joueur ici.</translation>
    </message>
    <message>
        <source>Stop player</source>
        <translation>Arrêter le joueur</translation>
    </message>
    <message>
        <source>Walk player</source>
        <translation>Faire marcher le joueur</translation>
    </message>
    <message>
        <source>Steer player</source>
        <translation>Diriger le joueur</translation>
    </message>
    <message>
        <source>Teleport player</source>
        <translation>Téléporter le joueur</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>A fill covers at most %1 tiles</source>
        <translation>Un remplissage couvre au plus %1 cases</translation>
    </message>
    <message>
        <source>One edit covers at most %1 tiles</source>
        <translation>Une modification couvre au plus %1 cases</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Something is built here: erase it first</source>
        <translation>Quelque chose est bâti ici&#xa0;: effacez-le d’abord</translation>
    </message>
    <message>
        <source>Open land to build on.</source>
        <translation>Terrain libre où l’on peut bâtir.</translation>
    </message>
    <message>
        <source>Flowering open land to build on.</source>
        <translation>Terrain fleuri où l’on peut bâtir.</translation>
    </message>
    <message>
        <source>Beach and dunes, which can be built on.</source>
        <translation>Plage et dunes, où l’on peut bâtir.</translation>
    </message>
    <message>
        <source>Animals and the player pass; nothing can be built.</source>
        <translation>Les animaux et le joueur passent&#xa0;; on ne peut rien y bâtir.</translation>
    </message>
    <message>
        <source>Nothing passes and nothing can be built.</source>
        <translation>Rien ne passe, et on ne peut rien y bâtir.</translation>
    </message>
    <message>
        <source>Boats sail here, and roads cross it as bridges.</source>
        <translation>Les bateaux y naviguent, et les routes y deviennent des ponts.</translation>
    </message>
    <message>
        <source>Open sea. It behaves as water does.</source>
        <translation>Haute mer. Elle se comporte comme l’eau.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>herbe</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>prairie</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roche</translation>
    </message>
    <message>
        <source>deep_water</source>
        <translation>eau profonde</translation>
    </message>
    <message>
        <source>this Roamscope has generators up to version %1, not %2</source>
        <translation>ce Roamscope a des générateurs jusqu’à la version %1, et non %2</translation>
    </message>
    <message>
        <source>a map is 1 to %1 tiles across, not %2 x %3</source>
        <translation>une carte fait de 1 à %1 cases de côté, et non %2 x %3</translation>
    </message>
    <message>
        <source>Civic</source>
        <translation>Bâtiments publics</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Culture</translation>
    </message>
    <message>
        <source>Gardens</source>
        <translation>Jardins</translation>
    </message>
    <message>
        <source>Gods and heroes</source>
        <translation>Dieux et héros</translation>
    </message>
    <message>
        <source>Housing</source>
        <translation>Habitations</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Science</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>a boar</source>
        <translation>un sanglier</translation>
    </message>
    <message>
        <source>a deer</source>
        <translation>un cerf</translation>
    </message>
    <message>
        <source>a fox</source>
        <translation>un renard</translation>
    </message>
    <message>
        <source>a goat</source>
        <translation>une chèvre</translation>
    </message>
    <message>
        <source>a horse</source>
        <translation>un cheval</translation>
    </message>
    <message>
        <source>a rabbit</source>
        <translation>un lapin</translation>
    </message>
    <message>
        <source>a sheep</source>
        <translation>un mouton</translation>
    </message>
    <message>
        <source>a wolf</source>
        <translation>un loup</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>acteur</translation>
    </message>
    <message>
        <source>astronomer</source>
        <translation>astronome</translation>
    </message>
    <message>
        <source>astronomy</source>
        <translation>astronomie</translation>
    </message>
    <message>
        <source>athlete</source>
        <translation>athlète</translation>
    </message>
    <message>
        <source>athletics</source>
        <translation>athlétisme</translation>
    </message>
    <message>
        <source>bibliothekes</source>
        <translation>bibliothèques</translation>
    </message>
    <message>
        <source>blessings</source>
        <translation>bénédictions</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>sanglier</translation>
    </message>
    <message>
        <source>brest-race</source>
        <translation>course de Brest</translation>
    </message>
    <message>
        <source>building:bench</source>
        <translation>banc</translation>
    </message>
    <message>
        <source>building:bibliotheke</source>
        <translation>bibliothèque</translation>
    </message>
    <message>
        <source>building:citadel_of_poseidon</source>
        <translation>citadelle de Poséidon</translation>
    </message>
    <message>
        <source>building:college</source>
        <translation>collège</translation>
    </message>
    <message>
        <source>building:column</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>building:common_agora</source>
        <translation>agora commune</translation>
    </message>
    <message>
        <source>building:drama_school</source>
        <translation>école de théâtre</translation>
    </message>
    <message>
        <source>building:elite_house</source>
        <translation>maison d’élite</translation>
    </message>
    <message>
        <source>building:fish_pond</source>
        <translation>bassin</translation>
    </message>
    <message>
        <source>building:flower_garden</source>
        <translation>jardin fleuri</translation>
    </message>
    <message>
        <source>building:fountain</source>
        <translation>fontaine</translation>
    </message>
    <message>
        <source>building:gatehouse</source>
        <translation>corps de garde</translation>
    </message>
    <message>
        <source>building:gazebo</source>
        <translation>kiosque</translation>
    </message>
    <message>
        <source>building:granary</source>
        <translation>grenier</translation>
    </message>
    <message>
        <source>building:grand_agora</source>
        <translation>grande agora</translation>
    </message>
    <message>
        <source>building:gymnasium</source>
        <translation>gymnase</translation>
    </message>
    <message>
        <source>building:hedge_maze</source>
        <translation>labyrinthe</translation>
    </message>
    <message>
        <source>building:heros_hall</source>
        <translation>temple du héros</translation>
    </message>
    <message>
        <source>building:house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>building:infirmary</source>
        <translation>infirmerie</translation>
    </message>
    <message>
        <source>building:inventors_workshop</source>
        <translation>atelier des inventeurs</translation>
    </message>
    <message>
        <source>building:laboratory</source>
        <translation>laboratoire</translation>
    </message>
    <message>
        <source>building:maintenance_office</source>
        <translation>bureau d’entretien</translation>
    </message>
    <message>
        <source>building:monument</source>
        <translation>monument</translation>
    </message>
    <message>
        <source>building:museum</source>
        <translation>musée</translation>
    </message>
    <message>
        <source>building:observatory</source>
        <translation>observatoire</translation>
    </message>
    <message>
        <source>building:palace</source>
        <translation>palais</translation>
    </message>
    <message>
        <source>building:park</source>
        <translation>parc</translation>
    </message>
    <message>
        <source>building:podium</source>
        <translation>podium</translation>
    </message>
    <message>
        <source>building:sanctuary_aphrodite</source>
        <translation>sanctuaire d’Aphrodite</translation>
    </message>
    <message>
        <source>building:sanctuary_apollo</source>
        <translation>sanctuaire d’Apollon</translation>
    </message>
    <message>
        <source>building:sanctuary_ares</source>
        <translation>sanctuaire d’Arès</translation>
    </message>
    <message>
        <source>building:sanctuary_artemis</source>
        <translation>sanctuaire d’Artémis</translation>
    </message>
    <message>
        <source>building:sanctuary_athena</source>
        <translation>sanctuaire d’Athéna</translation>
    </message>
    <message>
        <source>building:sanctuary_atlas</source>
        <translation>sanctuaire d’Atlas</translation>
    </message>
    <message>
        <source>building:sanctuary_demeter</source>
        <translation>sanctuaire de Déméter</translation>
    </message>
    <message>
        <source>building:sanctuary_dionysus</source>
        <translation>sanctuaire de Dionysos</translation>
    </message>
    <message>
        <source>building:sanctuary_hades</source>
        <translation>sanctuaire d’Hadès</translation>
    </message>
    <message>
        <source>building:sanctuary_hephaestus</source>
        <translation>sanctuaire d’Héphaïstos</translation>
    </message>
    <message>
        <source>building:sanctuary_hera</source>
        <translation>sanctuaire d’Héra</translation>
    </message>
    <message>
        <source>building:sanctuary_hermes</source>
        <translation>sanctuaire d’Hermès</translation>
    </message>
    <message>
        <source>building:sanctuary_poseidon</source>
        <translation>sanctuaire de Poséidon</translation>
    </message>
    <message>
        <source>building:sanctuary_zeus</source>
        <translation>sanctuaire de Zeus</translation>
    </message>
    <message>
        <source>building:stadium</source>
        <translation>stade</translation>
    </message>
    <message>
        <source>building:storehouse</source>
        <translation>entrepôt</translation>
    </message>
    <message>
        <source>building:tax_office</source>
        <translation>bureau des impôts</translation>
    </message>
    <message>
        <source>building:theatre</source>
        <translation>théâtre</translation>
    </message>
    <message>
        <source>building:tower</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>building:trading_post</source>
        <translation>comptoir</translation>
    </message>
    <message>
        <source>building:university</source>
        <translation>université</translation>
    </message>
    <message>
        <source>building:watchpost</source>
        <translation>poste de garde</translation>
    </message>
    <message>
        <source>clerk</source>
        <translation>percepteur</translation>
    </message>
    <message>
        <source>common agoras</source>
        <translation>agoras communes</translation>
    </message>
    <message>
        <source>competitor</source>
        <translation>compétiteur</translation>
    </message>
    <message>
        <source>curator</source>
        <translation>conservateur</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>cerf</translation>
    </message>
    <message>
        <source>drama</source>
        <translation>théâtre</translation>
    </message>
    <message>
        <source>elite_block</source>
        <translation>îlot d’élite</translation>
    </message>
    <message>
        <source>exhibitions</source>
        <translation>expositions</translation>
    </message>
    <message>
        <source>fountains</source>
        <translation>fontaines</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>games</source>
        <translation>jeux</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>chèvre</translation>
    </message>
    <message>
        <source>god</source>
        <translation>dieu</translation>
    </message>
    <message>
        <source>goods</source>
        <translation>marchandises</translation>
    </message>
    <message>
        <source>grand agoras</source>
        <translation>grandes agoras</translation>
    </message>
    <message>
        <source>gymnasiums</source>
        <translation>gymnases</translation>
    </message>
    <message>
        <source>healer</source>
        <translation>guérisseur</translation>
    </message>
    <message>
        <source>health care</source>
        <translation>soins</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>héros</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>infirmaries</source>
        <translation>infirmeries</translation>
    </message>
    <message>
        <source>invention</source>
        <translation>invention</translation>
    </message>
    <message>
        <source>inventor</source>
        <translation>inventeur</translation>
    </message>
    <message>
        <source>island</source>
        <translation>île</translation>
    </message>
    <message>
        <source>laboratories</source>
        <translation>laboratoires</translation>
    </message>
    <message>
        <source>linear-city</source>
        <translation>cité linéaire</translation>
    </message>
    <message>
        <source>loses its astronomy</source>
        <translation>perd l’astronomie</translation>
    </message>
    <message>
        <source>loses its athletics</source>
        <translation>perd l’athlétisme</translation>
    </message>
    <message>
        <source>loses its blessings</source>
        <translation>perd les bénédictions</translation>
    </message>
    <message>
        <source>loses its drama</source>
        <translation>perd le théâtre</translation>
    </message>
    <message>
        <source>loses its exhibitions</source>
        <translation>perd les expositions</translation>
    </message>
    <message>
        <source>loses its games</source>
        <translation>perd les jeux</translation>
    </message>
    <message>
        <source>loses its goods</source>
        <translation>perd les marchandises</translation>
    </message>
    <message>
        <source>loses its health care</source>
        <translation>perd les soins</translation>
    </message>
    <message>
        <source>loses its invention</source>
        <translation>perd l’invention</translation>
    </message>
    <message>
        <source>loses its maintenance</source>
        <translation>perd l’entretien</translation>
    </message>
    <message>
        <source>loses its philosophy</source>
        <translation>perd la philosophie</translation>
    </message>
    <message>
        <source>loses its policing</source>
        <translation>perd la surveillance</translation>
    </message>
    <message>
        <source>loses its protection</source>
        <translation>perd la protection</translation>
    </message>
    <message>
        <source>loses its scholarship</source>
        <translation>perd l’érudition</translation>
    </message>
    <message>
        <source>loses its tax collection</source>
        <translation>perd la perception</translation>
    </message>
    <message>
        <source>loses its water</source>
        <translation>perd l’eau</translation>
    </message>
    <message>
        <source>maintenance</source>
        <translation>entretien</translation>
    </message>
    <message>
        <source>maintenance offices</source>
        <translation>bureaux d’entretien</translation>
    </message>
    <message>
        <source>museums</source>
        <translation>musées</translation>
    </message>
    <message>
        <source>observatories</source>
        <translation>observatoires</translation>
    </message>
    <message>
        <source>ocean-race</source>
        <translation>course au large</translation>
    </message>
    <message>
        <source>open-world</source>
        <translation>monde ouvert</translation>
    </message>
    <message>
        <source>peddler</source>
        <translation>colporteur</translation>
    </message>
    <message>
        <source>philosopher</source>
        <translation>philosophe</translation>
    </message>
    <message>
        <source>philosophy</source>
        <translation>philosophie</translation>
    </message>
    <message>
        <source>podiums</source>
        <translation>podiums</translation>
    </message>
    <message>
        <source>policing</source>
        <translation>surveillance</translation>
    </message>
    <message>
        <source>polis</source>
        <translation>polis</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>protection</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>ring_block</source>
        <translation>îlot en anneau</translation>
    </message>
    <message>
        <source>scholar</source>
        <translation>érudit</translation>
    </message>
    <message>
        <source>scholarship</source>
        <translation>érudition</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>mouton</translation>
    </message>
    <message>
        <source>small_block</source>
        <translation>petit îlot</translation>
    </message>
    <message>
        <source>speed-lab</source>
        <translation>labo des vitesses</translation>
    </message>
    <message>
        <source>stadiums</source>
        <translation>stades</translation>
    </message>
    <message>
        <source>superintendent</source>
        <translation>intendant</translation>
    </message>
    <message>
        <source>tax collection</source>
        <translation>perception</translation>
    </message>
    <message>
        <source>tax offices</source>
        <translation>bureaux des impôts</translation>
    </message>
    <message>
        <source>the actor</source>
        <translation>l’acteur</translation>
    </message>
    <message>
        <source>the astronomer</source>
        <translation>l’astronome</translation>
    </message>
    <message>
        <source>the athlete</source>
        <translation>l’athlète</translation>
    </message>
    <message>
        <source>the bench</source>
        <translation>le banc</translation>
    </message>
    <message>
        <source>the bibliotheke</source>
        <translation>la bibliothèque</translation>
    </message>
    <message>
        <source>the citadel of Poseidon</source>
        <translation>la citadelle de Poséidon</translation>
    </message>
    <message>
        <source>the clerk</source>
        <translation>le percepteur</translation>
    </message>
    <message>
        <source>the college</source>
        <translation>le collège</translation>
    </message>
    <message>
        <source>the column</source>
        <translation>la colonne</translation>
    </message>
    <message>
        <source>the common agora</source>
        <translation>l’agora commune</translation>
    </message>
    <message>
        <source>the competitor</source>
        <translation>le compétiteur</translation>
    </message>
    <message>
        <source>the curator</source>
        <translation>le conservateur</translation>
    </message>
    <message>
        <source>the drama school</source>
        <translation>l’école de théâtre</translation>
    </message>
    <message>
        <source>the elite house</source>
        <translation>la maison d’élite</translation>
    </message>
    <message>
        <source>the fish pond</source>
        <translation>le bassin</translation>
    </message>
    <message>
        <source>the flower garden</source>
        <translation>le jardin fleuri</translation>
    </message>
    <message>
        <source>the fountain</source>
        <translation>la fontaine</translation>
    </message>
    <message>
        <source>the gatehouse</source>
        <translation>le corps de garde</translation>
    </message>
    <message>
        <source>the gazebo</source>
        <translation>le kiosque</translation>
    </message>
    <message>
        <source>the god</source>
        <translation>le dieu</translation>
    </message>
    <message>
        <source>the granary</source>
        <translation>le grenier</translation>
    </message>
    <message>
        <source>the grand agora</source>
        <translation>la grande agora</translation>
    </message>
    <message>
        <source>the gymnasium</source>
        <translation>le gymnase</translation>
    </message>
    <message>
        <source>the healer</source>
        <translation>le guérisseur</translation>
    </message>
    <message>
        <source>the hedge maze</source>
        <translation>le labyrinthe</translation>
    </message>
    <message>
        <source>the hero</source>
        <translation>le héros</translation>
    </message>
    <message>
        <source>the hero&apos;s hall</source>
        <translation>le temple du héros</translation>
    </message>
    <message>
        <source>the house</source>
        <translation>la maison</translation>
    </message>
    <message>
        <source>the infirmary</source>
        <translation>l’infirmerie</translation>
    </message>
    <message>
        <source>the inventor</source>
        <translation>l’inventeur</translation>
    </message>
    <message>
        <source>the inventors&apos; workshop</source>
        <translation>l’atelier des inventeurs</translation>
    </message>
    <message>
        <source>the laboratory</source>
        <translation>le laboratoire</translation>
    </message>
    <message>
        <source>the maintenance office</source>
        <translation>le bureau d’entretien</translation>
    </message>
    <message>
        <source>the monument</source>
        <translation>le monument</translation>
    </message>
    <message>
        <source>the museum</source>
        <translation>le musée</translation>
    </message>
    <message>
        <source>the observatory</source>
        <translation>l’observatoire</translation>
    </message>
    <message>
        <source>the palace</source>
        <translation>le palais</translation>
    </message>
    <message>
        <source>the park</source>
        <translation>le parc</translation>
    </message>
    <message>
        <source>the peddler</source>
        <translation>le colporteur</translation>
    </message>
    <message>
        <source>the philosopher</source>
        <translation>le philosophe</translation>
    </message>
    <message>
        <source>the podium</source>
        <translation>le podium</translation>
    </message>
    <message>
        <source>the sanctuary of Aphrodite</source>
        <translation>le sanctuaire d’Aphrodite</translation>
    </message>
    <message>
        <source>the sanctuary of Apollo</source>
        <translation>le sanctuaire d’Apollon</translation>
    </message>
    <message>
        <source>the sanctuary of Ares</source>
        <translation>le sanctuaire d’Arès</translation>
    </message>
    <message>
        <source>the sanctuary of Artemis</source>
        <translation>le sanctuaire d’Artémis</translation>
    </message>
    <message>
        <source>the sanctuary of Athena</source>
        <translation>le sanctuaire d’Athéna</translation>
    </message>
    <message>
        <source>the sanctuary of Atlas</source>
        <translation>le sanctuaire d’Atlas</translation>
    </message>
    <message>
        <source>the sanctuary of Demeter</source>
        <translation>le sanctuaire de Déméter</translation>
    </message>
    <message>
        <source>the sanctuary of Dionysus</source>
        <translation>le sanctuaire de Dionysos</translation>
    </message>
    <message>
        <source>the sanctuary of Hades</source>
        <translation>le sanctuaire d’Hadès</translation>
    </message>
    <message>
        <source>the sanctuary of Hephaestus</source>
        <translation>le sanctuaire d’Héphaïstos</translation>
    </message>
    <message>
        <source>the sanctuary of Hera</source>
        <translation>le sanctuaire d’Héra</translation>
    </message>
    <message>
        <source>the sanctuary of Hermes</source>
        <translation>le sanctuaire d’Hermès</translation>
    </message>
    <message>
        <source>the sanctuary of Poseidon</source>
        <translation>le sanctuaire de Poséidon</translation>
    </message>
    <message>
        <source>the sanctuary of Zeus</source>
        <translation>le sanctuaire de Zeus</translation>
    </message>
    <message>
        <source>the scholar</source>
        <translation>l’érudit</translation>
    </message>
    <message>
        <source>the stadium</source>
        <translation>le stade</translation>
    </message>
    <message>
        <source>the storehouse</source>
        <translation>l’entrepôt</translation>
    </message>
    <message>
        <source>the superintendent</source>
        <translation>l’intendant</translation>
    </message>
    <message>
        <source>the tax office</source>
        <translation>le bureau des impôts</translation>
    </message>
    <message>
        <source>the theatre</source>
        <translation>le théâtre</translation>
    </message>
    <message>
        <source>the tower</source>
        <translation>la tour</translation>
    </message>
    <message>
        <source>the trading post</source>
        <translation>le comptoir</translation>
    </message>
    <message>
        <source>the university</source>
        <translation>l’université</translation>
    </message>
    <message>
        <source>the watchman</source>
        <translation>le garde</translation>
    </message>
    <message>
        <source>the watchpost</source>
        <translation>le poste de garde</translation>
    </message>
    <message>
        <source>the water carrier</source>
        <translation>le porteur d’eau</translation>
    </message>
    <message>
        <source>theatres</source>
        <translation>théâtres</translation>
    </message>
    <message>
        <source>watchman</source>
        <translation>garde</translation>
    </message>
    <message>
        <source>watchposts</source>
        <translation>postes de garde</translation>
    </message>
    <message>
        <source>water_carrier</source>
        <translation>porteur d’eau</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>loup</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>espace de travail</translation>
    </message>
    <message>
        <source>It does not exist at this moment.</source>
        <translation>Cet élément n’existe pas à cet instant.</translation>
    </message>
    <message>
        <source>Click anything on the map to inspect it.</source>
        <translation>Cliquez sur un élément de la carte pour l’inspecter.</translation>
    </message>
    <message>
        <source>%1 changes more than %2 times, which is the most rows that are exported. Go to an earlier time first</source>
        <translation>%1 change plus de %2 fois, soit le maximum de lignes exportées. Revenez d’abord à un instant antérieur</translation>
    </message>
    <message>
        <source>%1 has not existed up to this time</source>
        <translation>%1 n’a pas existé jusqu’à cet instant</translation>
    </message>
    <message>
        <source>expected &quot;and&quot;, &quot;or&quot; or the end</source>
        <translation>il faut «&#xa0;and&#xa0;», «&#xa0;or&#xa0;» ou la fin</translation>
    </message>
    <message>
        <source>too many brackets</source>
        <translation>trop de parenthèses</translation>
    </message>
    <message>
        <source>expected a closing bracket</source>
        <translation>il faut une parenthèse fermante</translation>
    </message>
    <message>
        <source>a condition has at most %1 clauses, once its brackets are multiplied out</source>
        <translation>une condition a au plus %1 clauses, une fois ses parenthèses développées</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Time (h)</source>
        <translation>Temps (h)</translation>
    </message>
    <message>
        <source>that is before the start of the run</source>
        <translation>c’est avant le début de la simulation</translation>
    </message>
    <message>
        <source>that is beyond the longest run</source>
        <translation>c’est au-delà de la plus longue simulation possible</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tick</translation>
    </message>
    <message>
        <source>this is no place or time. Try %1</source>
        <translation>ce n’est ni un lieu ni un instant. Essayez %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a whole number from %2</source>
        <translation>«&#xa0;%1&#xa0;» prend un nombre entier à partir de %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes up to %2</source>
        <translation>«&#xa0;%1&#xa0;» va jusqu’à %2</translation>
    </message>
    <message>
        <source>a time is M:SS, H:MM:SS or D d H:MM:SS</source>
        <translation>un instant s’écrit M:SS, H:MM:SS ou J j H:MM:SS</translation>
    </message>
    <message>
        <source>that is off the map, which is %1 × %2 tiles</source>
        <translation>c’est hors de la carte, qui fait %1 × %2 cases</translation>
    </message>
    <message>
        <source>a tile is two numbers, such as 12, 7</source>
        <translation>une case se donne par deux nombres, comme 12, 7</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is off already</source>
        <translation>Il est déjà retiré</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Something would be cut off (%1). Move or erase it first</source>
        <translation>Quelque chose serait coupé (%1). Déplacez-le ou effacez-le d’abord</translation>
    </message>
    <message>
        <source>The player would be cut off. Move them first</source>
        <translation>Le joueur se retrouverait hors de la carte. Déplacez-le d’abord</translation>
    </message>
    <message>
        <source>The map grows or shrinks at its far edge, so everything keeps its place.</source>
        <translation>La carte grandit ou rétrécit par son bord le plus éloigné&#xa0;: tout garde sa place.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>a measure takes no &quot;and&quot; or &quot;or&quot;</source>
        <translation>une mesure n’accepte ni «&#xa0;and&#xa0;» ni «&#xa0;or&#xa0;»</translation>
    </message>
    <message>
        <source>Ask the advisor</source>
        <translation>Demander conseil</translation>
    </message>
    <message>
        <source>Move building</source>
        <translation>Déplacer le bâtiment</translation>
    </message>
    <message>
        <source>street path bridge</source>
        <translation>rue chemin pont</translation>
    </message>
    <message>
        <source>road block barrier</source>
        <translation>barrière</translation>
    </message>
    <message>
        <source>Hold it over a road, and it turns to fit.</source>
        <translation>Tenu au-dessus d’une route, ce bâtiment s’oriente tout seul.</translation>
    </message>
    <message numerus="yes">
        <source>Its %1 passes %n house(s), on patrols of up to %2.</source>
        <translation>
            <numerusform>Son %1 passe devant %n maison, en %2 au plus.</numerusform>
            <numerusform>Son %1 passe devant %n maisons, en %2 au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lacks %1.</source>
        <translation>Il lui manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sometimes lacks %1.</source>
        <translation>Il lui manque parfois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Always has %1.</source>
        <translation>Elle a toujours&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its services were measured over two years, with %n seed(s).</source>
        <translation>
            <numerusform>Ses services ont été mesurés sur deux ans, avec %n graine.</numerusform>
            <numerusform>Ses services ont été mesurés sur deux ans, avec %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its service is being worked out…</source>
        <translation>Sa desserte est en cours de calcul…</translation>
    </message>
    <message>
        <source>It takes %1 × %2 tiles.</source>
        <translation>Ce bâtiment occupe %1 × %2 cases.</translation>
    </message>
    <message numerus="yes">
        <source>house(s)</source>
        <translation>
            <numerusform>maison</numerusform>
            <numerusform>maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>always served</source>
        <translation>desservies</translation>
    </message>
    <message numerus="yes">
        <source>walker(s) out</source>
        <translation>
            <numerusform>promeneur</numerusform>
            <numerusform>promeneurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Y%1 M%2 D%3</source>
        <translation>A%1 M%2 J%3</translation>
    </message>
    <message>
        <source>year</source>
        <translation>an</translation>
    </message>
    <message>
        <source>month</source>
        <translation>mois</translation>
    </message>
    <message>
        <source>day</source>
        <translation>jour</translation>
    </message>
    <message>
        <source>Time (game days)</source>
        <translation>Temps (jours de jeu)</translation>
    </message>
    <message>
        <source>On patrol, at tile %1 of at most %2.</source>
        <translation>En tournée, à la case %1 sur %2 au plus.</translation>
    </message>
    <message>
        <source>Stranded on a tile that leads nowhere.</source>
        <translation>Bloqué sur une case qui ne mène nulle part.</translation>
    </message>
    <message numerus="yes">
        <source>Going home, with %n tile(s) to go.</source>
        <translation>
            <numerusform>Il rentre&#xa0;: encore %n case.</numerusform>
            <numerusform>Il rentre&#xa0;: encore %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its patrol is over.</source>
        <translation>Sa tournée est finie.</translation>
    </message>
    <message>
        <source>On the way to %1.</source>
        <translation>En route vers %1.</translation>
    </message>
    <message>
        <source>last_centre</source>
        <translation>dernier centre</translation>
    </message>
    <message>
        <source>ways</source>
        <translation>issues</translation>
    </message>
    <message>
        <source>home hut shack housing common</source>
        <translation>logement habitation hutte cabane</translation>
    </message>
    <message>
        <source>mansion manor estate villa rich</source>
        <translation>manoir domaine villa riche</translation>
    </message>
    <message>
        <source>water well</source>
        <translation>eau puits</translation>
    </message>
    <message>
        <source>hospital doctor clinic health</source>
        <translation>hôpital médecin clinique santé</translation>
    </message>
    <message>
        <source>fire collapse engineer architect</source>
        <translation>incendie effondrement ingénieur architecte</translation>
    </message>
    <message>
        <source>police prefecture guard crime</source>
        <translation>police préfecture garde crime</translation>
    </message>
    <message>
        <source>taxes forum money</source>
        <translation>impôts forum argent</translation>
    </message>
    <message>
        <source>market bazaar vendor</source>
        <translation>marché bazar marchand</translation>
    </message>
    <message>
        <source>sport athletes</source>
        <translation>sport athlètes</translation>
    </message>
    <message>
        <source>school philosophy</source>
        <translation>école philosophie</translation>
    </message>
    <message>
        <source>actors</source>
        <translation>acteurs</translation>
    </message>
    <message>
        <source>actors drama</source>
        <translation>acteurs spectacle</translation>
    </message>
    <message>
        <source>sport arena games</source>
        <translation>sport arène jeux</translation>
    </message>
    <message>
        <source>library</source>
        <translation>livres</translation>
    </message>
    <message>
        <source>food silo</source>
        <translation>nourriture silo</translation>
    </message>
    <message>
        <source>warehouse storage</source>
        <translation>stockage dépôt</translation>
    </message>
    <message>
        <source>trade merchant</source>
        <translation>commerce marchand</translation>
    </message>
    <message>
        <source>wall gate</source>
        <translation>muraille porte</translation>
    </message>
    <message>
        <source>statue</source>
        <translation>statue</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>bassin</translation>
    </message>
    <message>
        <source>temple shrine</source>
        <translation>temple autel</translation>
    </message>
    <message>
        <source>Zeus city</source>
        <translation>Cité de Zeus</translation>
    </message>
    <message>
        <source>Plan a Zeus block</source>
        <translation>Concevoir un quartier de Zeus</translation>
    </message>
    <message>
        <source>Step a Zeus walker</source>
        <translation>Suivre un promeneur de Zeus</translation>
    </message>
    <message>
        <source>Watch a patrol frame by frame, and learn why it turns.</source>
        <translation>Suivez une tournée image par image, et comprenez ses virages.</translation>
    </message>
    <message numerus="yes">
        <source>animal(s)</source>
        <translation>
            <numerusform>animal</numerusform>
            <numerusform>animaux</numerusform>
        </translation>
    </message>
    <message>
        <source>awake now</source>
        <translation>en éveil</translation>
    </message>
    <message numerus="yes">
        <source>active page(s)</source>
        <translation>
            <numerusform>page active</numerusform>
            <numerusform>pages actives</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a player here</source>
        <translation>Placer un joueur ici</translation>
    </message>
    <message>
        <source>Another herd lives here</source>
        <translation>Un autre troupeau vit ici</translation>
    </message>
    <message>
        <source>herd pack predator</source>
        <translation>troupeau meute prédateur</translation>
    </message>
    <message>
        <source>herd flock prey</source>
        <translation>troupeau harde proie</translation>
    </message>
    <message>
        <source>Move herd</source>
        <translation>Déplacer le troupeau</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>finish line</source>
        <translation>ligne d’arrivée</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>marque</translation>
    </message>
    <message>
        <source>forbidden area TSS</source>
        <translation>zone interdite DST</translation>
    </message>
    <message>
        <source>yacht ship</source>
        <translation>voilier navire</translation>
    </message>
    <message>
        <source>route WP</source>
        <translation>route WP</translation>
    </message>
    <message>
        <source>measure distance</source>
        <translation>mesurer distance</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Rang %1 sur %2</translation>
    </message>
    <message>
        <source>%1: finished in %2.</source>
        <translation>%1&#xa0;: arrivé en %2.</translation>
    </message>
    <message>
        <source>%1, at %2 kn, with %3 to go to %4.</source>
        <translation>%1, à %2 nd, à %3 de la marque «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>At %1 kn, with no gate to steer for.</source>
        <translation>À %1 nd, sans porte à viser.</translation>
    </message>
    <message numerus="yes">
        <source>boat(s) racing</source>
        <translation>
            <numerusform>en course</numerusform>
            <numerusform>en course</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>boat(s) finished</source>
        <translation>
            <numerusform>arrivé</numerusform>
            <numerusform>arrivés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>grounding(s)</source>
        <translation>
            <numerusform>échouage</numerusform>
            <numerusform>échouages</numerusform>
        </translation>
    </message>
    <message>
        <source>Held wind %1 kn from %2°</source>
        <translation>Vent maintenu de %1 nd, du %2°</translation>
    </message>
    <message>
        <source>Wind %1 kn from %2°</source>
        <translation>Vent de %1 nd, du %2°</translation>
    </message>
    <message>
        <source>Distance sailed</source>
        <translation>Distance parcourue</translation>
    </message>
    <message>
        <source>Waiting to load.</source>
        <translation>En attente de chargement.</translation>
    </message>
    <message>
        <source>Loaded.</source>
        <translation>Chargé.</translation>
    </message>
    <message>
        <source>Wanted, but it does not fit in the budget.</source>
        <translation>Demandé, mais il ne tient pas dans le budget.</translation>
    </message>
    <message>
        <source>Still loaded, although no longer wanted.</source>
        <translation>Encore chargé, bien qu’il ne soit plus demandé.</translation>
    </message>
    <message>
        <source>Not loaded.</source>
        <translation>Non chargé.</translation>
    </message>
    <message>
        <source>%1, which can be walked on.</source>
        <translation>%1, où l’on peut marcher.</translation>
    </message>
    <message>
        <source>The player and animals cannot stand here.</source>
        <translation>Ni le joueur ni les animaux ne peuvent se tenir ici.</translation>
    </message>
    <message numerus="yes">
        <source>chunk(s) loaded</source>
        <translation>
            <numerusform>chunk chargé</numerusform>
            <numerusform>chunks chargés</numerusform>
        </translation>
    </message>
    <message>
        <source>of the budget</source>
        <translation>du budget</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>en attente</translation>
    </message>
    <message numerus="yes">
        <source>layer(s)</source>
        <translation>
            <numerusform>calque</numerusform>
            <numerusform>calques</numerusform>
        </translation>
    </message>
    <message>
        <source>ground plain</source>
        <translation>sol plaine</translation>
    </message>
    <message>
        <source>field pasture</source>
        <translation>champ pâturage</translation>
    </message>
    <message>
        <source>beach desert</source>
        <translation>plage désert</translation>
    </message>
    <message>
        <source>trees woods</source>
        <translation>arbres bois</translation>
    </message>
    <message>
        <source>stone mountain cliff</source>
        <translation>pierre montagne falaise</translation>
    </message>
    <message>
        <source>lake river sea</source>
        <translation>lac rivière mer</translation>
    </message>
    <message>
        <source>ocean sea</source>
        <translation>océan mer</translation>
    </message>
    <message>
        <source>%1 houses never have %2</source>
        <translation>%1 maisons ne reçoivent jamais&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 in %2 kn of wind</source>
        <translation>%1 par %2 nd de vent</translation>
    </message>
    <message>
        <source>A boat that enters it is put back, head to wind, and held for %1.</source>
        <translation>Un bateau qui y entre en est ressorti, mis bout au vent et retenu pendant %1.</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 j %2 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the setting &quot;the city supplies goods and trainees&quot; is on</source>
        <translation>le réglage «&#xa0;la ville fournit denrées et élèves&#xa0;» est actif</translation>
    </message>
    <message>
        <source>No setting is named</source>
        <translation>Aucun réglage n’est nommé</translation>
    </message>
    <message>
        <source>Change vendors</source>
        <translation>Changer les marchands</translation>
    </message>
    <message>
        <source>Change city settings</source>
        <translation>Changer les réglages de la ville</translation>
    </message>
    <message>
        <source>A vendor goes on a plot of an agora</source>
        <translation>Un marchand s’installe sur un emplacement d’agora</translation>
    </message>
    <message>
        <source>the rules &quot;%1&quot; have no settings</source>
        <translation>les règles «&#xa0;%1&#xa0;» n’ont pas de réglages</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n plot(s) for vendors</source>
        <translation>
            <numerusform>%1 a %n emplacement de marchand</numerusform>
            <numerusform>%1 a %n emplacements de marchands</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a vendor</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un marchand</translation>
    </message>
    <message>
        <source>An agora takes one vendor of each sort</source>
        <translation>Une agora accueille un seul marchand de chaque sorte</translation>
    </message>
    <message>
        <source>Hold it over a straight shore, and it turns to fit.</source>
        <translation>Tenez-le au-dessus d’une rive droite&#xa0;: il s’oriente de lui-même.</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Marchands</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Emplacement %1</translation>
    </message>
    <message>
        <source>The worst of the services that each house needs and, zoomed in, its longest wait in days. Select a building to see only its service.</source>
        <translation>Le pire des services dont chaque maison a besoin et, de près, sa plus longue attente en jours. Sélectionnez un bâtiment pour ne voir que son service.</translation>
    </message>
    <message>
        <source>greek</source>
        <translation>grec</translation>
    </message>
    <message>
        <source>atlantean</source>
        <translation>atlante</translation>
    </message>
    <message>
        <source>wheat</source>
        <translation>blé</translation>
    </message>
    <message>
        <source>onions</source>
        <translation>oignons</translation>
    </message>
    <message>
        <source>carrots</source>
        <translation>carottes</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>fromage</translation>
    </message>
    <message>
        <source>meat</source>
        <translation>viande</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>urchins</source>
        <translation>oursins</translation>
    </message>
    <message>
        <source>oranges</source>
        <translation>oranges</translation>
    </message>
    <message>
        <source>fleece</source>
        <translation>laine</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>huile</translation>
    </message>
    <message>
        <source>wine</source>
        <translation>vin</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>armures</translation>
    </message>
    <message>
        <source>horses</source>
        <translation>chevaux</translation>
    </message>
    <message>
        <source>olives</source>
        <translation>olives</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raisin</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>marbre</translation>
    </message>
    <message>
        <source>black_marble</source>
        <translation>marbre noir</translation>
    </message>
    <message>
        <source>bronze</source>
        <translation>bronze</translation>
    </message>
    <message>
        <source>orichalc</source>
        <translation>orichalque</translation>
    </message>
    <message>
        <source>drachmas</source>
        <translation>drachmes</translation>
    </message>
    <message>
        <source>sculpture</source>
        <translation>sculpture</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>chars</translation>
    </message>
    <message>
        <source>It works as if it had %1 % of its staff. Staff count for half while its north tile has less than %2 appeal.</source>
        <translation>Elle travaille comme avec %1&#xa0;% de son personnel. Le personnel compte pour moitié tant que sa case nord a moins de %2 d’attrait.</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>débutant</translation>
    </message>
    <message>
        <source>mortal</source>
        <translation>mortel</translation>
    </message>
    <message>
        <source>titan</source>
        <translation>titan</translation>
    </message>
    <message>
        <source>olympian</source>
        <translation>olympien</translation>
    </message>
    <message>
        <source>hut</source>
        <translation>hutte</translation>
    </message>
    <message>
        <source>shack</source>
        <translation>cabane</translation>
    </message>
    <message>
        <source>hovel</source>
        <translation>masure</translation>
    </message>
    <message>
        <source>homestead</source>
        <translation>maisonnette</translation>
    </message>
    <message>
        <source>tenement</source>
        <translation>logis</translation>
    </message>
    <message>
        <source>apartment</source>
        <translation>appartement</translation>
    </message>
    <message>
        <source>townhouse</source>
        <translation>maison de ville</translation>
    </message>
    <message>
        <source>elite_plot</source>
        <translation>terrain d’élite</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>abandonnée</translation>
    </message>
    <message>
        <source>residence</source>
        <translation>résidence</translation>
    </message>
    <message>
        <source>mansion</source>
        <translation>demeure</translation>
    </message>
    <message>
        <source>manor</source>
        <translation>manoir</translation>
    </message>
    <message>
        <source>estate</source>
        <translation>domaine</translation>
    </message>
    <message>
        <source>appeal</source>
        <translation>attrait</translation>
    </message>
    <message>
        <source>culture</source>
        <translation>culture</translation>
    </message>
    <message>
        <source>food</source>
        <translation>nourriture</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>not a Zeus_Model file: it has no line ALL BUILDINGS</source>
        <translation>ce n’est pas un fichier Zeus_Model&#xa0;: il n’a pas de ligne ALL BUILDINGS</translation>
    </message>
    <message>
        <source>it has %1 buildings and %2 houses, where the game has %3 (or %4 without Poseidon) and %5</source>
        <translation>il a %1 bâtiments et %2 maisons, quand le jeu en a %3 (ou %4 sans Poséidon) et %5</translation>
    </message>
    <message>
        <source>farms</source>
        <translation>fermes</translation>
    </message>
    <message>
        <source>Farms</source>
        <translation>Fermes</translation>
    </message>
    <message>
        <source>granaries</source>
        <translation>greniers</translation>
    </message>
    <message>
        <source>Granaries</source>
        <translation>Greniers</translation>
    </message>
    <message>
        <source>carding_sheds</source>
        <translation>carderies</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Carderies</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Moutons</translation>
    </message>
    <message>
        <source>olive_presses</source>
        <translation>pressoirs à huile</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Pressoirs</translation>
    </message>
    <message>
        <source>olive_trees</source>
        <translation>oliviers</translation>
    </message>
    <message>
        <source>Olive trees</source>
        <translation>Oliviers</translation>
    </message>
    <message>
        <source>wineries</source>
        <translation>chais</translation>
    </message>
    <message>
        <source>Wineries</source>
        <translation>Chais</translation>
    </message>
    <message>
        <source>vines</source>
        <translation>vignes</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Vignes</translation>
    </message>
    <message>
        <source>growers_lodges</source>
        <translation>loges de cultivateurs</translation>
    </message>
    <message>
        <source>Lodges</source>
        <translation>Loges</translation>
    </message>
    <message>
        <source>storehouses</source>
        <translation>entrepôts</translation>
    </message>
    <message>
        <source>Storehouses</source>
        <translation>Entrepôts</translation>
    </message>
    <message>
        <source>armouries</source>
        <translation>armureries</translation>
    </message>
    <message>
        <source>Armouries</source>
        <translation>Armureries</translation>
    </message>
    <message>
        <source>horse_ranches</source>
        <translation>haras</translation>
    </message>
    <message>
        <source>Ranches</source>
        <translation>Haras</translation>
    </message>
    <message>
        <source>very_low</source>
        <translation>très basse</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normale</translation>
    </message>
    <message>
        <source>very_high</source>
        <translation>très haute</translation>
    </message>
    <message>
        <source>outrageous</source>
        <translation>scandaleuse</translation>
    </message>
    <message>
        <source>A house needs a road along an edge</source>
        <translation>Une maison doit border une route</translation>
    </message>
    <message>
        <source>An elite house needs %1 appeal, and this place has %2</source>
        <translation>Une maison d’élite demande %1 d’attrait, et cet endroit en a %2</translation>
    </message>
    <message>
        <source>A tower needs wall under all its tiles</source>
        <translation>Une tour demande un mur sous toutes ses cases</translation>
    </message>
    <message>
        <source>Drag along at least two tiles</source>
        <translation>Faites glisser sur au moins deux cases</translation>
    </message>
    <message>
        <source>Nothing but roads can be built on a beach</source>
        <translation>Seules les routes se construisent sur une plage</translation>
    </message>
    <message>
        <source>Nothing can be built within %1 tiles of the edge</source>
        <translation>Rien ne se construit à moins de %1 cases du bord</translation>
    </message>
    <message>
        <source>A farm needs meadow under at least one tile</source>
        <translation>Une ferme demande une prairie sous au moins une case</translation>
    </message>
    <message>
        <source>Trees, vines and animals go on meadow</source>
        <translation>Arbres, vignes et animaux vont sur la prairie</translation>
    </message>
    <message>
        <source>Ships cannot get here from the edge of the map</source>
        <translation>Les navires ne peuvent pas venir ici depuis le bord de la carte</translation>
    </message>
    <message>
        <source>Only a Greek city can build this</source>
        <translation>Seule une ville grecque peut construire ceci</translation>
    </message>
    <message>
        <source>Only an Atlantean city can build this</source>
        <translation>Seule une ville atlante peut construire ceci</translation>
    </message>
    <message>
        <source>Each %1 keeps %2 animals: build one more</source>
        <translation>Chaque %1 garde %2 animaux&#xa0;: construisez-en davantage</translation>
    </message>
    <message>
        <source>%1: a city can have only %2</source>
        <translation>%1&#xa0;: une ville ne peut en avoir que %2</translation>
    </message>
    <message>
        <source>A tile&apos;s appeal stays within −%1 to %1.</source>
        <translation>L’attrait d’une case reste entre −%1 et %1.</translation>
    </message>
    <message>
        <source>+%1 for the water beside it</source>
        <translation>+%1 pour l’eau qui la borde</translation>
    </message>
    <message>
        <source>Nothing gives it any appeal.</source>
        <translation>Rien ne lui donne d’attrait.</translation>
    </message>
    <message>
        <source>It reads the appeal of its best tile, %1: %2.</source>
        <translation>Elle prend l’attrait de sa meilleure case, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has %1 %2. Steady visits would add: %3.</source>
        <translation>Elle a %1 en %2. Des visites régulières ajouteraient&#xa0;: %3.</translation>
    </message>
    <message>
        <source>It vanishes: no road shares an edge with it.</source>
        <translation>Elle disparaît&#xa0;: aucune route ne la borde.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n (person|people).</source>
        <translation>
            <numerusform>%1, %n habitant.</numerusform>
            <numerusform>%1, %n habitants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs %1 to become %2.</source>
        <translation>Pour devenir %2, il lui manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fully grown.</source>
        <translation>Au plus haut niveau.</translation>
    </message>
    <message>
        <source>It lacks %1: %2.</source>
        <translation>Il lui manque (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In all, it needs %1 to become %2.</source>
        <translation>En tout, pour devenir %2, il lui manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Were it %1 already, it would stay one.</source>
        <translation>Si c’était déjà %1, elle garderait ce niveau.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>level_held</source>
        <translation>niveau tenu</translation>
    </message>
    <message>
        <source>It sells %1.</source>
        <translation>Elle vend&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It lacks %1. A vendor buys from a store within %2 tiles, and roads must join them both to a producer.</source>
        <translation>Il lui manque&#xa0;: %1. Un marchand achète dans un dépôt à %2 cases au plus, et des routes doivent les relier à un producteur.</translation>
    </message>
    <message>
        <source>It is idle: nothing on its roads produces %1.</source>
        <translation>À l’arrêt&#xa0;: rien sur ses routes ne produit sa matière (%1).</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Ce bâtiment %1.</translation>
    </message>
    <message numerus="yes">
        <source>With no superintendent it lasts about %n day(s).</source>
        <translation>
            <numerusform>Sans intendant, ce bâtiment tient environ %n jour.</numerusform>
            <numerusform>Sans intendant, ce bâtiment tient environ %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its appeal is %1.</source>
        <translation>Son attrait est de %1.</translation>
    </message>
    <message>
        <source>appeal %1</source>
        <translation>attrait %1</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Stuck or at risk</source>
        <translation>Bloqué ou menacé</translation>
    </message>
    <message>
        <source>Marks the houses that are below their top level, and all that may burn or collapse. Zoom in to see what each lacks.</source>
        <translation>Marque les maisons qui n’ont pas leur plus haut niveau, et tout ce qui peut brûler ou s’écrouler. Zoomez pour voir ce qui manque à chacune.</translation>
    </message>
    <message>
        <source>Below its top level</source>
        <translation>Sous son plus haut niveau</translation>
    </message>
    <message>
        <source>May burn or collapse</source>
        <translation>Peut brûler ou s’écrouler</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>Attrait</translation>
    </message>
    <message>
        <source>Each tile&apos;s appeal. Zoom in for the figures, and click a tile for its sources.</source>
        <translation>L’attrait de chaque case. Zoomez pour les chiffres, et cliquez sur une case pour ses sources.</translation>
    </message>
    <message>
        <source>House levels</source>
        <translation>Niveaux des maisons</translation>
    </message>
    <message>
        <source>The level that each house reaches.</source>
        <translation>Le niveau qu’atteint chaque maison.</translation>
    </message>
    <message numerus="yes">
        <source>%n (house falls|houses fall) to %1</source>
        <translation>
            <numerusform>%n maison redevient %1</numerusform>
            <numerusform>%n maisons redeviennent des %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (house becomes|houses become) %1</source>
        <translation>
            <numerusform>%n maison devient %1</numerusform>
            <numerusform>%n maisons deviennent des %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (new house becomes|new houses become) %1</source>
        <translation>
            <numerusform>%n nouvelle maison devient %1</numerusform>
            <numerusform>%n nouvelles maisons deviennent des %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 people</source>
        <translation>%1, %2 habitants</translation>
    </message>
    <message>
        <source>Appeal %1</source>
        <translation>Attrait %1</translation>
    </message>
    <message>
        <source>%1 people in all</source>
        <translation>%1 habitants en tout</translation>
    </message>
    <message>
        <source>(if walkers come often enough)</source>
        <translation>(si les marcheurs passent assez souvent)</translation>
    </message>
    <message>
        <source>Costs %1 drachmas</source>
        <translation>Coûte %1 drachmes</translation>
    </message>
    <message>
        <source>lacks %1: %2</source>
        <translation>est en manque (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 houses lack %2: %3</source>
        <translation>%1 maisons sont en manque (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>more %1</source>
        <translation>%1 en plus</translation>
    </message>
    <message>
        <source>needs %1 to grow</source>
        <translation>demande pour grandir&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 houses need %2 to grow</source>
        <translation>%1 maisons demandent pour grandir&#xa0;: %2</translation>
    </message>
    <message>
        <source>vanishes: no road shares an edge with it</source>
        <translation>disparaît&#xa0;: aucune route ne la borde</translation>
    </message>
    <message>
        <source>%1 houses vanish: no road shares an edge with them</source>
        <translation>%1 maisons disparaissent&#xa0;: aucune route ne les borde</translation>
    </message>
    <message>
        <source>gets no workers: no road shares an edge with it</source>
        <translation>n’a pas d’ouvriers&#xa0;: aucune route ne borde ce bâtiment</translation>
    </message>
    <message>
        <source>has no %1 within %2 tiles</source>
        <translation>n’a pas de %1 à moins de %2 cases</translation>
    </message>
    <message>
        <source>is idle: the city has no trees or animals for it</source>
        <translation>est à l’arrêt&#xa0;: la ville n’a pas ses arbres ou ses animaux</translation>
    </message>
    <message>
        <source>is idle: nothing on its roads produces %1</source>
        <translation>est à l’arrêt&#xa0;: rien sur ses routes ne produit sa matière (%1)</translation>
    </message>
    <message>
        <source>collects nothing: there is no palace</source>
        <translation>ne perçoit rien&#xa0;: il n’y a pas de palais</translation>
    </message>
    <message>
        <source>breaks a rule. %1</source>
        <translation>enfreint une règle. %1</translation>
    </message>
    <message>
        <source>The bridge at %1 breaks a rule. %2</source>
        <translation>Le pont en %1 enfreint une règle. %2</translation>
    </message>
    <message>
        <source>The game has room for %1 building records, and this city takes at least %2</source>
        <translation>Le jeu a la place pour %1 fiches de bâtiments, et cette ville en prend au moins %2</translation>
    </message>
    <message>
        <source>The city has %1 workers for %2 jobs</source>
        <translation>La ville a %1 ouvriers pour %2 emplois</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>The city is short of %1</source>
        <translation>Il manque à la ville&#xa0;: %1</translation>
    </message>
    <message>
        <source>width</source>
        <translation>largeur</translation>
    </message>
    <message>
        <source>height</source>
        <translation>hauteur</translation>
    </message>
    <message>
        <source>loop_tiles</source>
        <translation>cases de la boucle</translation>
    </message>
    <message>
        <source>people</source>
        <translation>habitants</translation>
    </message>
    <message>
        <source>nobles</source>
        <translation>nobles</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>ouvriers</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>emplois</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>coût</translation>
    </message>
    <message>
        <source>tax_a_year</source>
        <translation>impôt par an</translation>
    </message>
    <message>
        <source>wages_a_year</source>
        <translation>salaires par an</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>besoins</translation>
    </message>
    <message>
        <source>has</source>
        <translation>existant</translation>
    </message>
    <message>
        <source>buildings_at_risk</source>
        <translation>bâtiments menacés</translation>
    </message>
    <message>
        <source>loop %1</source>
        <translation>boucle %1</translation>
    </message>
    <message>
        <source>loops %1–%2</source>
        <translation>boucles %1–%2</translation>
    </message>
    <message>
        <source>%1 workers for %2 jobs</source>
        <translation>%1 ouvriers pour %2 emplois</translation>
    </message>
    <message>
        <source>A share of the people in common houses work. It depends on the difficulty, the wage and the city&apos;s health.</source>
        <translation>Une part des habitants des maisons communes travaille. Elle dépend de la difficulté, de la paie et de la santé de la ville.</translation>
    </message>
    <message numerus="yes">
        <source>%n (house pays|houses pay) no tax: that takes a clerk&apos;s visits and a palace.</source>
        <translation>
            <numerusform>%n maison ne paie pas d’impôt&#xa0;: il faut les visites d’un percepteur et un palais.</numerusform>
            <numerusform>%n maisons ne paient pas d’impôt&#xa0;: il faut les visites d’un percepteur et un palais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tax %1, wages %2</source>
        <translation>Impôt %1, salaires %2</translation>
    </message>
    <message>
        <source>Drachmas a year.</source>
        <translation>Drachmes par an.</translation>
    </message>
    <message>
        <source>%1 %2/%3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>%1: %2 built, and %3 needed to keep these houses at their levels.</source>
        <translation>%1&#xa0;: %2 sur la carte, et il en faut %3 pour garder ces maisons à leur niveau.</translation>
    </message>
    <message>
        <source>Greek city</source>
        <translation>Ville grecque</translation>
    </message>
    <message>
        <source>Atlantean city</source>
        <translation>Ville atlante</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>The city supplies goods and trainees.</source>
        <translation>La ville fournit denrées et élèves.</translation>
    </message>
    <message>
        <source>there is no agora</source>
        <translation>il n’y a pas d’agora</translation>
    </message>
    <message>
        <source>the agora has no vendor of it</source>
        <translation>l’agora n’en a pas de marchand</translation>
    </message>
    <message>
        <source>granary</source>
        <translation>grenier</translation>
    </message>
    <message>
        <source>horse ranch</source>
        <translation>haras</translation>
    </message>
    <message>
        <source>storehouse</source>
        <translation>entrepôt</translation>
    </message>
    <message>
        <source>no road joins the agora to a %1 within %2 tiles</source>
        <translation>aucune route ne relie l’agora à un %1 situé à %2 cases au plus</translation>
    </message>
    <message>
        <source>nothing on the agora&apos;s roads produces it</source>
        <translation>rien sur les routes de l’agora n’en produit</translation>
    </message>
    <message>
        <source>the agora has too few kinds of it</source>
        <translation>l’agora en a trop peu de sortes</translation>
    </message>
    <message>
        <source>the peddler who sells it comes too seldom</source>
        <translation>le colporteur qui en vend passe trop rarement</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>une route</translation>
    </message>
    <message>
        <source>science</source>
        <translation>science</translation>
    </message>
    <message>
        <source>a competitor&apos;s visit</source>
        <translation>la visite d’un compétiteur</translation>
    </message>
    <message>
        <source>a curator&apos;s visit</source>
        <translation>la visite d’un conservateur</translation>
    </message>
    <message>
        <source>%1 more %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>there is no fountain</source>
        <translation>il n’y a pas de fontaine</translation>
    </message>
    <message>
        <source>will burn: no superintendent reaches it</source>
        <translation>va brûler&#xa0;: aucun intendant n’y passe</translation>
    </message>
    <message>
        <source>will collapse: no superintendent reaches it</source>
        <translation>va s’écrouler&#xa0;: aucun intendant n’y passe</translation>
    </message>
    <message>
        <source>superintendents come too seldom</source>
        <translation>les intendants passent trop rarement</translation>
    </message>
    <message>
        <source>superintendents pass too little of it</source>
        <translation>les intendants en longent une trop petite partie</translation>
    </message>
    <message>
        <source>may burn: %1</source>
        <translation>peut brûler&#xa0;: %1</translation>
    </message>
    <message>
        <source>may collapse: %1</source>
        <translation>peut s’écrouler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let the city supply goods and trainees</source>
        <translation>La ville fournira denrées et élèves</translation>
    </message>
    <message>
        <source>collapse</source>
        <translation>écroulement</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Selon le bâti</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Peuple</translation>
    </message>
    <message>
        <source>Greeks build for culture, and Atlanteans for science.</source>
        <translation>Les Grecs bâtissent pour la culture, et les Atlantes pour la science.</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Taxe</translation>
    </message>
    <message>
        <source>%1, own figures</source>
        <translation>%1, chiffres personnels</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>The city supplies goods and trainees</source>
        <translation>La ville fournit denrées et élèves</translation>
    </message>
    <message>
        <source>For judging a block by itself: agoras are stocked, venues have shows, and clerks have a palace.</source>
        <translation>Pour juger un îlot seul&#xa0;: les agoras sont approvisionnées, les salles ont des spectacles et les percepteurs un palais.</translation>
    </message>
    <message>
        <source>Wage</source>
        <translation>Paie</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>A healthier city has a few more workers.</source>
        <translation>Une ville plus saine a un peu plus d’ouvriers.</translation>
    </message>
    <message>
        <source>Trees for a lodge</source>
        <translation>Arbres par loge</translation>
    </message>
    <message>
        <source>How many trees of each kind one lodge works. The game&apos;s figure is not known.</source>
        <translation>Le nombre d’arbres de chaque sorte que cultive une loge. Le chiffre du jeu n’est pas connu.</translation>
    </message>
    <message>
        <source>Keep the map&apos;s edge clear</source>
        <translation>Laisser libre le bord de la carte</translation>
    </message>
    <message>
        <source>As in the game, nothing can be built within 3 tiles of the edge.</source>
        <translation>Comme dans le jeu, rien ne se construit à moins de 3 cases du bord.</translation>
    </message>
    <message>
        <source>Zeus_Model files (*.txt)</source>
        <translation>Fichiers Zeus_Model (*.txt)</translation>
    </message>
    <message>
        <source>Takes costs, appeal, risks and house levels from a Zeus_Model file of the game, for the difficulty that it names.</source>
        <translation>Prend les coûts, l’attrait, les risques et les niveaux des maisons dans un fichier Zeus_Model du jeu, pour la difficulté que dit son nom.</translation>
    </message>
    <message>
        <source>Use the game&apos;s figures</source>
        <translation>Reprendre les chiffres du jeu</translation>
    </message>
    <message>
        <source>What it produces is in proportion to its staff.</source>
        <translation>Sa production est proportionnelle à son personnel.</translation>
    </message>
    <message>
        <source>Loads of %1 a year: %2.</source>
        <translation>Chargements par an (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It uses %1.</source>
        <translation>Matière première&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is worked by %1.</source>
        <translation>C’est %1 qui s’en occupe.</translation>
    </message>
    <message>
        <source>Appeal, ring by ring: %1.</source>
        <translation>Attrait, anneau par anneau&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It employs %n worker(s).</source>
        <translation>
            <numerusform>Emploie %n ouvrier.</numerusform>
            <numerusform>Emploie %n ouvriers.</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs %1 drachmas.</source>
        <translation>Coûte %1 drachmes.</translation>
    </message>
    <message>
        <source>It comes with Poseidon.</source>
        <translation>Vient avec Poséidon.</translation>
    </message>
    <message>
        <source>A bridge goes from shore to shore</source>
        <translation>Un pont va d’une rive à l’autre</translation>
    </message>
    <message>
        <source>A bridge cannot end on a beach</source>
        <translation>Un pont ne peut pas finir sur une plage</translation>
    </message>
    <message>
        <source>A bridge cannot run along a bank</source>
        <translation>Un pont ne peut pas longer une berge</translation>
    </message>
    <message>
        <source>A bridge is straight, and cannot cross or touch another</source>
        <translation>Un pont est droit, et ne peut ni croiser ni toucher un autre</translation>
    </message>
    <message>
        <source>A bridge spans at most %1 tiles</source>
        <translation>Un pont franchit au plus %1 cases</translation>
    </message>
    <message>
        <source>It needs a straight shore, with open water along one side</source>
        <translation>Il faut une rive droite, avec de l’eau libre le long d’un côté</translation>
    </message>
    <message>
        <source>garden</source>
        <translation>jardin</translation>
    </message>
    <message>
        <source>pillar</source>
        <translation>pilier</translation>
    </message>
    <message>
        <source>food grain</source>
        <translation>nourriture céréales</translation>
    </message>
    <message>
        <source>food cheese goats</source>
        <translation>nourriture fromage chèvres</translation>
    </message>
    <message>
        <source>food meat</source>
        <translation>nourriture viande</translation>
    </message>
    <message>
        <source>fleece wool sheep</source>
        <translation>laine toison moutons</translation>
    </message>
    <message>
        <source>fleece wool</source>
        <translation>laine toison</translation>
    </message>
    <message>
        <source>olives grapes oil wine</source>
        <translation>olives raisin huile vin</translation>
    </message>
    <message>
        <source>bronze copper mine</source>
        <translation>bronze cuivre mine</translation>
    </message>
    <message>
        <source>wood lumber</source>
        <translation>bois planches</translation>
    </message>
    <message>
        <source>marble quarry</source>
        <translation>marbre carrière</translation>
    </message>
    <message>
        <source>&amp;City: houses, services, farms and industry</source>
        <translation>&amp;Ville&#xa0;: maisons, services, fermes et industrie</translation>
    </message>
    <message>
        <source>Housing &amp;block: the rest of the city supplies it</source>
        <translation>Î&amp;lot de maisons&#xa0;: le reste de la ville le fournit</translation>
    </message>
    <message>
        <source>Lay roads and houses, or paste a block, and see what each house becomes.</source>
        <translation>Tracez routes et maisons, ou collez un îlot, et voyez ce que devient chaque maison.</translation>
    </message>
    <message>
        <source>Husbandry</source>
        <translation>Agriculture</translation>
    </message>
    <message>
        <source>Industry</source>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>Military</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pyramides</translation>
    </message>
    <message>
        <source>a homestead</source>
        <translation>une maisonnette</translation>
    </message>
    <message>
        <source>a hovel</source>
        <translation>une masure</translation>
    </message>
    <message>
        <source>a hut</source>
        <translation>une hutte</translation>
    </message>
    <message>
        <source>a manor</source>
        <translation>un manoir</translation>
    </message>
    <message>
        <source>a mansion</source>
        <translation>une demeure</translation>
    </message>
    <message>
        <source>a residence</source>
        <translation>une résidence</translation>
    </message>
    <message>
        <source>a shack</source>
        <translation>une cabane</translation>
    </message>
    <message>
        <source>a tenement</source>
        <translation>un logis</translation>
    </message>
    <message>
        <source>a townhouse</source>
        <translation>une maison de ville</translation>
    </message>
    <message>
        <source>abandoned house</source>
        <translation>maison abandonnée</translation>
    </message>
    <message>
        <source>abandoned houses</source>
        <translation>maisons abandonnées</translation>
    </message>
    <message>
        <source>an abandoned house</source>
        <translation>une maison abandonnée</translation>
    </message>
    <message>
        <source>an apartment</source>
        <translation>un appartement</translation>
    </message>
    <message>
        <source>an elite plot</source>
        <translation>un terrain d’élite</translation>
    </message>
    <message>
        <source>an estate</source>
        <translation>un domaine</translation>
    </message>
    <message>
        <source>apartments</source>
        <translation>appartements</translation>
    </message>
    <message>
        <source>building:altar_of_olympus</source>
        <translation>autel de l’Olympe</translation>
    </message>
    <message>
        <source>building:armoury</source>
        <translation>armurerie</translation>
    </message>
    <message>
        <source>building:arms_vendor</source>
        <translation>marchand d’armes</translation>
    </message>
    <message>
        <source>building:artisans_guild</source>
        <translation>guilde des artisans</translation>
    </message>
    <message>
        <source>building:baths</source>
        <translation>bains</translation>
    </message>
    <message>
        <source>building:bird_bath</source>
        <translation>vasque à oiseaux</translation>
    </message>
    <message>
        <source>building:black_marble_workshop</source>
        <translation>atelier de marbre noir</translation>
    </message>
    <message>
        <source>building:carding_shed</source>
        <translation>carderie</translation>
    </message>
    <message>
        <source>building:carrot_farm</source>
        <translation>ferme de carottes</translation>
    </message>
    <message>
        <source>building:cattle</source>
        <translation>bétail</translation>
    </message>
    <message>
        <source>building:chariot_factory</source>
        <translation>fabrique de chars</translation>
    </message>
    <message>
        <source>building:chariot_vendor</source>
        <translation>marchand de chars</translation>
    </message>
    <message>
        <source>building:corinthian_column</source>
        <translation>colonne corinthienne</translation>
    </message>
    <message>
        <source>building:corral</source>
        <translation>enclos à bétail</translation>
    </message>
    <message>
        <source>building:crosswalk</source>
        <translation>passerelle</translation>
    </message>
    <message>
        <source>building:dairy</source>
        <translation>laiterie</translation>
    </message>
    <message>
        <source>building:dolphin_sculpture</source>
        <translation>sculpture de dauphin</translation>
    </message>
    <message>
        <source>building:fishery</source>
        <translation>pêcherie</translation>
    </message>
    <message>
        <source>building:fleece_vendor</source>
        <translation>marchand de laine</translation>
    </message>
    <message>
        <source>building:food_vendor</source>
        <translation>marchand de vivres</translation>
    </message>
    <message>
        <source>building:foundry</source>
        <translation>fonderie</translation>
    </message>
    <message>
        <source>building:goat</source>
        <translation>chèvre</translation>
    </message>
    <message>
        <source>building:grand_monument_to_the_sky</source>
        <translation>grand monument au Ciel</translation>
    </message>
    <message>
        <source>building:grapevine</source>
        <translation>vigne</translation>
    </message>
    <message>
        <source>building:great_pyramid</source>
        <translation>grande pyramide</translation>
    </message>
    <message>
        <source>building:growers_lodge</source>
        <translation>loge des cultivateurs</translation>
    </message>
    <message>
        <source>building:hippodrome</source>
        <translation>section d’hippodrome</translation>
    </message>
    <message>
        <source>building:horse_ranch</source>
        <translation>haras</translation>
    </message>
    <message>
        <source>building:horse_trainer</source>
        <translation>dresseur de chevaux</translation>
    </message>
    <message>
        <source>building:hunting_lodge</source>
        <translation>pavillon de chasse</translation>
    </message>
    <message>
        <source>building:ionic_column</source>
        <translation>colonne ionique</translation>
    </message>
    <message>
        <source>building:large_statue</source>
        <translation>grande statue</translation>
    </message>
    <message>
        <source>building:majestic_pyramid</source>
        <translation>pyramide majestueuse</translation>
    </message>
    <message>
        <source>building:major_shrine</source>
        <translation>grande chapelle</translation>
    </message>
    <message>
        <source>building:masonry_shop</source>
        <translation>marbrerie</translation>
    </message>
    <message>
        <source>building:minor_shrine</source>
        <translation>petite chapelle</translation>
    </message>
    <message>
        <source>building:mint</source>
        <translation>hôtel des monnaies</translation>
    </message>
    <message>
        <source>building:modest_pyramid</source>
        <translation>pyramide modeste</translation>
    </message>
    <message>
        <source>building:monument_to_the_sky</source>
        <translation>monument au Ciel</translation>
    </message>
    <message>
        <source>building:museum_atlantika</source>
        <translation>musée Atlantika</translation>
    </message>
    <message>
        <source>building:observatory_kosmika</source>
        <translation>observatoire Kosmika</translation>
    </message>
    <message>
        <source>building:oil_vendor</source>
        <translation>marchand d’huile</translation>
    </message>
    <message>
        <source>building:olive_press</source>
        <translation>pressoir à huile</translation>
    </message>
    <message>
        <source>building:olive_tree</source>
        <translation>olivier</translation>
    </message>
    <message>
        <source>building:onion_farm</source>
        <translation>ferme d’oignons</translation>
    </message>
    <message>
        <source>building:orange_tenders_lodge</source>
        <translation>loge d’orangeraie</translation>
    </message>
    <message>
        <source>building:orange_tree</source>
        <translation>oranger</translation>
    </message>
    <message>
        <source>building:orrery</source>
        <translation>planétaire</translation>
    </message>
    <message>
        <source>building:pier</source>
        <translation>embarcadère</translation>
    </message>
    <message>
        <source>building:pyramid</source>
        <translation>pyramide</translation>
    </message>
    <message>
        <source>building:pyramid_of_the_pantheon</source>
        <translation>pyramide du Panthéon</translation>
    </message>
    <message>
        <source>building:refinery</source>
        <translation>raffinerie</translation>
    </message>
    <message>
        <source>building:sculpture_studio</source>
        <translation>atelier de sculpture</translation>
    </message>
    <message>
        <source>building:sheep</source>
        <translation>mouton</translation>
    </message>
    <message>
        <source>building:shell_garden</source>
        <translation>jardin de coquillages</translation>
    </message>
    <message>
        <source>building:short_obelisk</source>
        <translation>petit obélisque</translation>
    </message>
    <message>
        <source>building:shrine</source>
        <translation>chapelle</translation>
    </message>
    <message>
        <source>building:small_monument_to_the_sky</source>
        <translation>petit monument au Ciel</translation>
    </message>
    <message>
        <source>building:spring</source>
        <translation>source</translation>
    </message>
    <message>
        <source>building:stone_circle</source>
        <translation>cercle de pierres</translation>
    </message>
    <message>
        <source>building:sundial</source>
        <translation>cadran solaire</translation>
    </message>
    <message>
        <source>building:tall_obelisk</source>
        <translation>grand obélisque</translation>
    </message>
    <message>
        <source>building:temple_of_olympus</source>
        <translation>temple de l’Olympe</translation>
    </message>
    <message>
        <source>building:timber_mill</source>
        <translation>scierie</translation>
    </message>
    <message>
        <source>building:topiary</source>
        <translation>topiaire</translation>
    </message>
    <message>
        <source>building:trireme_wharf</source>
        <translation>chantier de trières</translation>
    </message>
    <message>
        <source>building:urchin_quay</source>
        <translation>quai aux oursins</translation>
    </message>
    <message>
        <source>building:wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>building:water_park</source>
        <translation>jardin d’eau</translation>
    </message>
    <message>
        <source>building:wheat_farm</source>
        <translation>ferme de blé</translation>
    </message>
    <message>
        <source>building:wine_vendor</source>
        <translation>marchand de vin</translation>
    </message>
    <message>
        <source>building:winery</source>
        <translation>chai</translation>
    </message>
    <message>
        <source>elite plot</source>
        <translation>terrain d’élite</translation>
    </message>
    <message>
        <source>elite plots</source>
        <translation>terrains d’élite</translation>
    </message>
    <message>
        <source>estates</source>
        <translation>domaines</translation>
    </message>
    <message>
        <source>homesteads</source>
        <translation>maisonnettes</translation>
    </message>
    <message>
        <source>hovels</source>
        <translation>masures</translation>
    </message>
    <message>
        <source>huts</source>
        <translation>huttes</translation>
    </message>
    <message>
        <source>manors</source>
        <translation>manoirs</translation>
    </message>
    <message>
        <source>mansions</source>
        <translation>demeures</translation>
    </message>
    <message>
        <source>residences</source>
        <translation>résidences</translation>
    </message>
    <message>
        <source>shacks</source>
        <translation>cabanes</translation>
    </message>
    <message>
        <source>tenements</source>
        <translation>logis</translation>
    </message>
    <message>
        <source>the altar of Olympus</source>
        <translation>l’autel de l’Olympe</translation>
    </message>
    <message>
        <source>the armoury</source>
        <translation>l’armurerie</translation>
    </message>
    <message>
        <source>the arms vendor</source>
        <translation>le marchand d’armes</translation>
    </message>
    <message>
        <source>the artisans&apos; guild</source>
        <translation>la guilde des artisans</translation>
    </message>
    <message>
        <source>the baths</source>
        <translation>les bains</translation>
    </message>
    <message>
        <source>the bird bath</source>
        <translation>la vasque à oiseaux</translation>
    </message>
    <message>
        <source>the black marble workshop</source>
        <translation>l’atelier de marbre noir</translation>
    </message>
    <message>
        <source>the carding shed</source>
        <translation>la carderie</translation>
    </message>
    <message>
        <source>the carrot farm</source>
        <translation>la ferme de carottes</translation>
    </message>
    <message>
        <source>the cattle</source>
        <translation>le bétail</translation>
    </message>
    <message>
        <source>the chariot factory</source>
        <translation>la fabrique de chars</translation>
    </message>
    <message>
        <source>the chariot vendor</source>
        <translation>le marchand de chars</translation>
    </message>
    <message>
        <source>the corinthian column</source>
        <translation>la colonne corinthienne</translation>
    </message>
    <message>
        <source>the corral</source>
        <translation>l’enclos à bétail</translation>
    </message>
    <message>
        <source>the crosswalk</source>
        <translation>la passerelle</translation>
    </message>
    <message>
        <source>the dairy</source>
        <translation>la laiterie</translation>
    </message>
    <message>
        <source>the dolphin sculpture</source>
        <translation>la sculpture de dauphin</translation>
    </message>
    <message>
        <source>the fishery</source>
        <translation>la pêcherie</translation>
    </message>
    <message>
        <source>the fleece vendor</source>
        <translation>le marchand de laine</translation>
    </message>
    <message>
        <source>the food vendor</source>
        <translation>le marchand de vivres</translation>
    </message>
    <message>
        <source>the foundry</source>
        <translation>la fonderie</translation>
    </message>
    <message>
        <source>the goat</source>
        <translation>la chèvre</translation>
    </message>
    <message>
        <source>the grand monument to the Sky</source>
        <translation>le grand monument au Ciel</translation>
    </message>
    <message>
        <source>the grapevine</source>
        <translation>la vigne</translation>
    </message>
    <message>
        <source>the great pyramid</source>
        <translation>la grande pyramide</translation>
    </message>
    <message>
        <source>the growers&apos; lodge</source>
        <translation>la loge des cultivateurs</translation>
    </message>
    <message>
        <source>the hippodrome section</source>
        <translation>la section d’hippodrome</translation>
    </message>
    <message>
        <source>the horse ranch</source>
        <translation>le haras</translation>
    </message>
    <message>
        <source>the horse trainer</source>
        <translation>le dresseur de chevaux</translation>
    </message>
    <message>
        <source>the hunting lodge</source>
        <translation>le pavillon de chasse</translation>
    </message>
    <message>
        <source>the ionic column</source>
        <translation>la colonne ionique</translation>
    </message>
    <message>
        <source>the large statue of a god</source>
        <translation>la grande statue d’un dieu</translation>
    </message>
    <message>
        <source>the majestic pyramid</source>
        <translation>la pyramide majestueuse</translation>
    </message>
    <message>
        <source>the major shrine</source>
        <translation>la grande chapelle</translation>
    </message>
    <message>
        <source>the masonry shop</source>
        <translation>la marbrerie</translation>
    </message>
    <message>
        <source>the minor shrine</source>
        <translation>la petite chapelle</translation>
    </message>
    <message>
        <source>the mint</source>
        <translation>l’hôtel des monnaies</translation>
    </message>
    <message>
        <source>the modest pyramid</source>
        <translation>la pyramide modeste</translation>
    </message>
    <message>
        <source>the monument to the Sky</source>
        <translation>le monument au Ciel</translation>
    </message>
    <message>
        <source>the museum Atlantika</source>
        <translation>le musée Atlantika</translation>
    </message>
    <message>
        <source>the observatory Kosmika</source>
        <translation>l’observatoire Kosmika</translation>
    </message>
    <message>
        <source>the oil vendor</source>
        <translation>le marchand d’huile</translation>
    </message>
    <message>
        <source>the olive press</source>
        <translation>le pressoir à huile</translation>
    </message>
    <message>
        <source>the olive tree</source>
        <translation>l’olivier</translation>
    </message>
    <message>
        <source>the onion farm</source>
        <translation>la ferme d’oignons</translation>
    </message>
    <message>
        <source>the orange tenders&apos; lodge</source>
        <translation>la loge d’orangeraie</translation>
    </message>
    <message>
        <source>the orange tree</source>
        <translation>l’oranger</translation>
    </message>
    <message>
        <source>the orrery</source>
        <translation>le planétaire</translation>
    </message>
    <message>
        <source>the pier</source>
        <translation>l’embarcadère</translation>
    </message>
    <message>
        <source>the pyramid</source>
        <translation>la pyramide</translation>
    </message>
    <message>
        <source>the pyramid of the Pantheon</source>
        <translation>la pyramide du Panthéon</translation>
    </message>
    <message>
        <source>the refinery</source>
        <translation>la raffinerie</translation>
    </message>
    <message>
        <source>the sculpture studio</source>
        <translation>l’atelier de sculpture</translation>
    </message>
    <message>
        <source>the sheep</source>
        <translation>le mouton</translation>
    </message>
    <message>
        <source>the shell garden</source>
        <translation>le jardin de coquillages</translation>
    </message>
    <message>
        <source>the short obelisk</source>
        <translation>le petit obélisque</translation>
    </message>
    <message>
        <source>the shrine</source>
        <translation>la chapelle</translation>
    </message>
    <message>
        <source>the small monument to the Sky</source>
        <translation>le petit monument au Ciel</translation>
    </message>
    <message>
        <source>the spring</source>
        <translation>la source</translation>
    </message>
    <message>
        <source>the stone circle</source>
        <translation>le cercle de pierres</translation>
    </message>
    <message>
        <source>the sundial</source>
        <translation>le cadran solaire</translation>
    </message>
    <message>
        <source>the tall obelisk</source>
        <translation>le grand obélisque</translation>
    </message>
    <message>
        <source>the temple of Olympus</source>
        <translation>le temple de l’Olympe</translation>
    </message>
    <message>
        <source>the timber mill</source>
        <translation>la scierie</translation>
    </message>
    <message>
        <source>the topiary</source>
        <translation>la topiaire</translation>
    </message>
    <message>
        <source>the trireme wharf</source>
        <translation>le chantier de trières</translation>
    </message>
    <message>
        <source>the urchin quay</source>
        <translation>le quai aux oursins</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>le mur</translation>
    </message>
    <message>
        <source>the water park</source>
        <translation>le jardin d’eau</translation>
    </message>
    <message>
        <source>the wheat farm</source>
        <translation>la ferme de blé</translation>
    </message>
    <message>
        <source>the wine vendor</source>
        <translation>le marchand de vin</translation>
    </message>
    <message>
        <source>the winery</source>
        <translation>le chai</translation>
    </message>
    <message>
        <source>townhouses</source>
        <translation>maisons de ville</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in My blocks cannot be read:</source>
        <translation>
            <numerusform>%n fichier de Mes îlots est illisible&#xa0;:</numerusform>
            <numerusform>%n fichiers de Mes îlots sont illisibles&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cellule</numerusform>
            <numerusform>%n cellules</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no city in it</source>
        <translation>il ne contient pas de cité</translation>
    </message>
    <message>
        <source>a block&apos;s file has at most %1 MiB</source>
        <translation>le fichier d’un îlot fait au plus %1 Mio</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>le dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>My blocks</source>
        <translation>Mes îlots</translation>
    </message>
    <message>
        <source>it cannot be deleted: %1</source>
        <translation>il ne peut pas être supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>roadblock</source>
        <translation>barrage</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>pont</translation>
    </message>
    <message>
        <source>%1 (%2×%3): %4</source>
        <translation>%1 (%2×%3)&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Column 1, row 1 is the north corner, at %3 on the map. Made with Roamscope.</source>
        <translation>%1 × %2 cases. La colonne 1, ligne 1 est le coin nord, en %3 sur la carte. Réalisé avec Roamscope.</translation>
    </message>
    <message>
        <source>the picture could not be made</source>
        <translation>l’image n’a pas pu être créée</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of road</source>
        <translation>
            <numerusform>%n case de route</numerusform>
            <numerusform>%n cases de route</numerusform>
        </translation>
    </message>
    <message>
        <source>No service building or roadblock that fits would help. Houses in want: %1. Improve this block can also add roads and schools, and says what stands in the way.</source>
        <translation>Aucun service ni barrage qui tienne n’aiderait. Maisons dans le besoin&#xa0;: %1. «&#xa0;Améliorer cet îlot&#xa0;» peut aussi ajouter des routes et des écoles, et dit ce qui fait obstacle.</translation>
    </message>
    <message>
        <source>Have a block designed or improved, find the best places for a building, or have a district served. Every proposal is checked by running the city.</source>
        <translation>Faites dessiner ou améliorer un îlot, trouvez les meilleures places d’un bâtiment, ou faites desservir un quartier. Chaque proposition est vérifiée en faisant tourner la cité.</translation>
    </message>
    <message>
        <source>Every house is at its top level already.</source>
        <translation>Chaque maison est déjà à son plus haut niveau.</translation>
    </message>
    <message>
        <source>No change that fits would help. %1.</source>
        <translation>Aucun changement possible n’aiderait. %1.</translation>
    </message>
    <message>
        <source>Improve block</source>
        <translation>Améliorer l’îlot</translation>
    </message>
    <message>
        <source>Still wrong: %1.</source>
        <translation>Reste à régler&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Improve all houses</source>
        <translation>Améliorer toutes les maisons</translation>
    </message>
    <message>
        <source>Improve this block</source>
        <translation>Améliorer cet îlot</translation>
    </message>
    <message>
        <source>Plan few changes that raise the houses which are stuck: gardens, services, schools, short roads, or a building moved</source>
        <translation>Prévoir peu de changements qui fassent évoluer les maisons bloquées&#xa0;: jardins, services, écoles, courtes routes ou bâtiment déplacé</translation>
    </message>
    <message>
        <source>a block needs a road or a whole building</source>
        <translation>un îlot doit contenir une route ou un bâtiment entier</translation>
    </message>
    <message>
        <source>a workbook</source>
        <translation>un classeur</translation>
    </message>
    <message>
        <source>a workbook cannot be written; a spreadsheet opens layout text in a .csv or .tsv file</source>
        <translation>impossible d’écrire un classeur&#xa0;; un tableur ouvre un plan en texte dans un fichier .csv ou .tsv</translation>
    </message>
    <message>
        <source>two different types are called &quot;%1&quot;</source>
        <translation>deux types différents s’appellent «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 needs %2 x %3 tiles, which the text does not give it, so its place is a guess</source>
        <translation>%1 demande %2 x %3 cases, que le texte ne lui donne pas&#xa0;: sa place est une supposition</translation>
    </message>
    <message>
        <source>the water does not show which way %1 faces, so its turn is a guess</source>
        <translation>l’eau n’indique pas de quel côté regarde %1&#xa0;: son orientation est une supposition</translation>
    </message>
    <message>
        <source>%1 fits in more than one way, so its turn is a guess</source>
        <translation>%1 tient de plusieurs façons&#xa0;: son orientation est une supposition</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) (is|are) named once, with blanks for the rest of the footprint</source>
        <translation>
            <numerusform>%n bâtiment est nommé une seule fois, avec des blancs pour le reste de son emprise</numerusform>
            <numerusform>%n bâtiments sont nommés une seule fois, avec des blancs pour le reste de leur emprise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the place or turn of %n more building(s) is a guess</source>
        <translation>
            <numerusform>la place ou l’orientation de %n autre bâtiment est une supposition</numerusform>
            <numerusform>la place ou l’orientation de %n autres bâtiments est une supposition</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n &quot;# building&quot; comment(s) (does|do) not match the grid, and (is|are) not used</source>
        <translation>
            <numerusform>%n commentaire «&#xa0;# building&#xa0;» ne correspond pas à la grille et n’est pas utilisé</numerusform>
            <numerusform>%n commentaires «&#xa0;# building&#xa0;» ne correspondent pas à la grille et ne sont pas utilisés</numerusform>
        </translation>
    </message>
    <message>
        <source>the &quot;# type&quot; comments are not used: %1</source>
        <translation>les commentaires «&#xa0;# type&#xa0;» ne sont pas utilisés&#xa0;: %1</translation>
    </message>
    <message>
        <source>to make room, the text&apos;s first cell is at %1</source>
        <translation>pour faire de la place, la première cellule du texte est en %1</translation>
    </message>
    <message>
        <source>the grid does not fit at its &quot;# origin&quot;, which is not used</source>
        <translation>la grille ne tient pas à son «&#xa0;# origin&#xa0;», qui n’est pas utilisé</translation>
    </message>
    <message>
        <source>vendors go on the plots of an agora, beside its road, and one of each sort</source>
        <translation>les marchands vont sur les emplacements d’une agora, le long de sa route, un de chaque sorte</translation>
    </message>
    <message>
        <source>unknown sign &quot;%1&quot;; say what it is in a legend line, such as &quot;# %1 = park&quot;, or start the line with # if it is no row</source>
        <translation>signe inconnu «&#xa0;%1&#xa0;»&#xa0;; indiquez son sens dans une ligne de légende, comme «&#xa0;# %1 = park&#xa0;», ou commencez la ligne par # si ce n’est pas une rangée</translation>
    </message>
    <message numerus="yes">
        <source>pasting adds %n type(s) to the map: %1</source>
        <translation>
            <numerusform>le collage ajoute %n type à la carte&#xa0;: %1</numerusform>
            <numerusform>le collage ajoute %n types à la carte&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is another type on this map, so the pasted one is &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» est un autre type sur cette carte&#xa0;: celui qui est collé devient «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 tiles, %n building(s)</source>
        <translation>
            <numerusform>%1 × %2 cases, %n bâtiment</numerusform>
            <numerusform>%1 × %2 cases, %n bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a place on a map of at most %1 x %1</source>
        <translation>une position sur une carte d’au plus %1 x %1 est attendue</translation>
    </message>
    <message>
        <source>the comment &quot;# %1&quot; is not used: %2</source>
        <translation>le commentaire «&#xa0;# %1&#xa0;» n’est pas utilisé&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more comment(s) (is|are) not used</source>
        <translation>
            <numerusform>%n autre commentaire n’est pas utilisé</numerusform>
            <numerusform>%n autres commentaires ne sont pas utilisés</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s own types of which nothing is built</source>
        <translation>les types propres à la carte dont rien n’est construit</translation>
    </message>
    <message>
        <source>the words, legend and prose of the text that was read</source>
        <translation>les mots, la légende et la prose du texte lu</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>of %1 sheets, &quot;%2&quot; is read, because it holds the most</source>
        <translation>sur %1 feuilles, «&#xa0;%2&#xa0;» est lue, car c’est la plus remplie</translation>
    </message>
    <message>
        <source>text that is not exact layout text has at most %1 lines</source>
        <translation>un texte qui n’est pas un plan en texte exact a au plus %1 lignes</translation>
    </message>
    <message>
        <source>a grid that is not exact layout text has at most %1 rows of %1 cells</source>
        <translation>une grille qui n’est pas un plan en texte exact a au plus %1 rangées de %1 cellules</translation>
    </message>
    <message>
        <source>the empty line after each row is passed over</source>
        <translation>la ligne vide après chaque rangée est ignorée</translation>
    </message>
    <message>
        <source>the tags round the grid are passed over</source>
        <translation>les balises autour de la grille sont ignorées</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of text (is|are) passed over, from line %1: &quot;%2&quot;</source>
        <translation>
            <numerusform>%n ligne de texte est ignorée, à la ligne %1&#xa0;: «&#xa0;%2&#xa0;»</numerusform>
            <numerusform>%n lignes de texte sont ignorées, à partir de la ligne %1&#xa0;: «&#xa0;%2&#xa0;»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only the largest grid is read: %n other row(s), from line %1, (is|are) left out</source>
        <translation>
            <numerusform>seule la plus grande grille est lue&#xa0;: %n autre rangée, à la ligne %1, est omise</numerusform>
            <numerusform>seule la plus grande grille est lue&#xa0;: %n autres rangées, à partir de la ligne %1, sont omises</numerusform>
        </translation>
    </message>
    <message>
        <source>the numbers of the rows are passed over</source>
        <translation>les numéros des rangées sont ignorés</translation>
    </message>
    <message>
        <source>a merged cell, which ← and ↑ continue, stands for all the tiles that it covers</source>
        <translation>une cellule fusionnée, que prolongent ← et ↑, vaut pour toutes les cases qu’elle couvre</translation>
    </message>
    <message>
        <source>the spaces between the cells are passed over</source>
        <translation>les espaces entre les cellules sont ignorés</translation>
    </message>
    <message>
        <source>text that is not exact layout text is at most %1 MiB long</source>
        <translation>un texte qui n’est pas un plan en texte exact fait au plus %1 Mio</translation>
    </message>
    <message>
        <source>layout text is at most %1 MiB long</source>
        <translation>un plan en texte fait au plus %1 Mio</translation>
    </message>
    <message numerus="yes">
        <source>%1 is laid under %n building(s), as the rules require</source>
        <translation>
            <numerusform>le terrain «&#xa0;%1&#xa0;» est posé sous %n bâtiment, comme l’exigent les règles</numerusform>
            <numerusform>le terrain «&#xa0;%1&#xa0;» est posé sous %n bâtiments, comme l’exigent les règles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of avenue or boulevard (is|are) read as its road</source>
        <translation>
            <numerusform>%n case d’avenue ou de boulevard est lue comme sa chaussée</numerusform>
            <numerusform>%n cases d’avenue ou de boulevard sont lues comme sa chaussée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of side strip (is|are) added beside that road</source>
        <translation>
            <numerusform>%n case de bordure est ajoutée le long de cette chaussée</numerusform>
            <numerusform>%n cases de bordure sont ajoutées le long de cette chaussée</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is drawn %2 x %3, but %4 is %5 x %6: it is read as a type of the map&apos;s own, which has that name and size and does nothing</source>
        <translation>«&#xa0;%1&#xa0;» est dessiné en %2 x %3, mais %4 fait %5 x %6&#xa0;: il est lu comme un type propre à la carte, de ce nom et de cette taille, qui ne fait rien</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as %2</source>
        <translation>«&#xa0;%1&#xa0;» comme %2</translation>
    </message>
    <message numerus="yes">
        <source>the legend gives %n sign(s)</source>
        <translation>
            <numerusform>la légende donne %n signe</numerusform>
            <numerusform>la légende donne %n signes</numerusform>
        </translation>
    </message>
    <message>
        <source>words are read as follows: %1</source>
        <translation>les mots sont lus ainsi&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with an unknown sign (is|are) left empty</source>
        <translation>
            <numerusform>%n cellule au signe inconnu reste vide</numerusform>
            <numerusform>%n cellules au signe inconnu restent vides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of &quot;%1&quot; (is|are) left out. At %2, %3</source>
        <translation>
            <numerusform>%n cellule de «&#xa0;%1&#xa0;» est omise. À la %2, %3</numerusform>
            <numerusform>%n cellules de «&#xa0;%1&#xa0;» sont omises. À la %2, %3</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps its usual meaning, %2; to make it %3, take the # off its line in the legend</source>
        <translation>«&#xa0;%1&#xa0;» garde son sens habituel, %2&#xa0;; pour lui donner le sens %3, retirez le # de sa ligne dans la légende</translation>
    </message>
    <message>
        <source>the first and last lines are read as meadow, whose sign is `; if they are Markdown fences, remove them</source>
        <translation>la première et la dernière ligne sont lues comme de la prairie, dont le signe est `&#xa0;; si ce sont des délimiteurs Markdown, retirez-les</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>avenue_strip</source>
        <translation>bordure d’avenue</translation>
    </message>
    <message>
        <source>boulevard_strip</source>
        <translation>bordure de boulevard</translation>
    </message>
    <message>
        <source>Other building, of the size drawn</source>
        <translation>Autre bâtiment, de la taille dessinée</translation>
    </message>
    <message>
        <source>the sheet &quot;%1&quot; is left out: it has over %2 rows or columns</source>
        <translation>la feuille «&#xa0;%1&#xa0;» est omise&#xa0;: elle a plus de %2 lignes ou colonnes</translation>
    </message>
    <message>
        <source>a workbook has at most %1 sheets, and 16 MiB of text in its cells</source>
        <translation>un classeur a au plus %1 feuilles, et 16 Mio de texte dans ses cellules</translation>
    </message>
    <message>
        <source>no cell of the workbook holds any text; colours are not read</source>
        <translation>aucune cellule du classeur ne contient de texte&#xa0;; les couleurs ne sont pas lues</translation>
    </message>
    <message>
        <source>the workbook is damaged: %1</source>
        <translation>le classeur est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is not a whole .xlsx or .ods workbook: it is cut off, locked with a password, or of another kind</source>
        <translation>ce n’est pas un classeur .xlsx ou .ods entier&#xa0;: il est tronqué, protégé par un mot de passe ou d’un autre type</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>impossible de le décompresser</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 est absent</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 est illisible</translation>
    </message>
    <message>
        <source>This needs the built-in %1, which the map&apos;s own type &quot;%2&quot; hides</source>
        <translation>Il faut ici le type intégré «&#xa0;%1&#xa0;», que masque le type «&#xa0;%2&#xa0;» propre à la carte</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Îlots</translation>
    </message>
    <message>
        <source>%1 × %2 tiles is too large: the limit is %3 × %3</source>
        <translation>%1 × %2 cases, c’est trop grand&#xa0;: la limite est de %3 × %3</translation>
    </message>
    <message>
        <source>it has no tile of the map, which is %1 x %2</source>
        <translation>la zone ne contient aucune case de la carte, qui fait %1 x %2</translation>
    </message>
    <message>
        <source>nothing is built there</source>
        <translation>rien n’y est construit</translation>
    </message>
    <message>
        <source>block stamp</source>
        <translation>îlot bloc modèle</translation>
    </message>
    <message>
        <source>common housing</source>
        <translation>logements communs populaires</translation>
    </message>
    <message>
        <source>elite housing</source>
        <translation>logements d’élite</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of road: %1 has none.</source>
        <translation>
            <numerusform>%n case de route&#xa0;: %1 n’en a pas.</numerusform>
            <numerusform>%n cases de route&#xa0;: %1 n’en a pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 to %2: it has no road.</source>
        <translation>Déplacer %1 en %2&#xa0;: aucune route n’y mène.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, in place of %n garden(s): %2.</source>
        <translation>
            <numerusform>%1, à la place de %n jardin&#xa0;: %2.</numerusform>
            <numerusform>%1, à la place de %n jardins&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>a fountain on more appeal sends water carriers more often</source>
        <translation>avec plus d’attrait, une fontaine envoie plus souvent ses porteurs d’eau</translation>
    </message>
    <message>
        <source>%1: houses lack %2.</source>
        <translation>%1&#xa0;: il manque à des maisons un service (%2).</translation>
    </message>
    <message>
        <source>Roadblock at %1: it keeps walkers among the houses.</source>
        <translation>Barrage en %1&#xa0;: il garde les marcheurs parmi les maisons.</translation>
    </message>
    <message>
        <source>%1: %2 lacks trainees.</source>
        <translation>%1&#xa0;: %2 manque d’élèves.</translation>
    </message>
    <message>
        <source>%1: %2 may burn or collapse.</source>
        <translation>%1&#xa0;: %2 risque de brûler ou de s’effondrer.</translation>
    </message>
    <message>
        <source>Move %1 to %2: it lowers the appeal of houses.</source>
        <translation>Déplacer %1 en %2&#xa0;: l’attrait des maisons en souffre.</translation>
    </message>
    <message numerus="yes">
        <source>%n (house needs|houses need) its appeal</source>
        <translation>
            <numerusform>%n maison a besoin de son attrait</numerusform>
            <numerusform>%n maisons ont besoin de son attrait</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and no garden that would help fits</source>
        <translation>%1, et aucun jardin utile n’a la place</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>routes</translation>
    </message>
    <message>
        <source>services</source>
        <translation>services</translation>
    </message>
    <message>
        <source>gardens</source>
        <translation>jardins</translation>
    </message>
    <message>
        <source>others</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Maisons</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Ordinaires</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>D’élite</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Most people</source>
        <translation>Le plus d’habitants</translation>
    </message>
    <message>
        <source>Fewest workers a head</source>
        <translation>Le moins d’ouvriers par tête</translation>
    </message>
    <message>
        <source>Least cost a head</source>
        <translation>Le moindre coût par tête</translation>
    </message>
    <message>
        <source>Extra services</source>
        <translation>Services en plus</translation>
    </message>
    <message>
        <source>What every house is to have, besides what its level needs</source>
        <translation>Ce que chaque maison doit avoir, en plus de ce qu’exige son niveau</translation>
    </message>
    <message>
        <source>Gardens and venues</source>
        <translation>Jardins et lieux de culture</translation>
    </message>
    <message>
        <source>Those that a block may use</source>
        <translation>Ceux qu’un îlot peut employer</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>What stays as it is. All else in the area is cleared.</source>
        <translation>Ce qui reste tel quel. Tout le reste de la zone est rasé.</translation>
    </message>
    <message>
        <source>Avenues</source>
        <translation>Avenues</translation>
    </message>
    <message>
        <source>Any turn</source>
        <translation>Dans tous les sens</translation>
    </message>
    <message>
        <source>For a block to stamp: it must also work on bare land, however it is turned</source>
        <translation>Pour un îlot à reproduire&#xa0;: il doit aussi marcher en terrain nu, dans tous les sens</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>More trials take longer, and may find a better block</source>
        <translation>Plus d’essais prennent plus de temps, et peuvent trouver un meilleur îlot</translation>
    </message>
    <message>
        <source>Another seed gives other blocks</source>
        <translation>Une autre graine donne d’autres îlots</translation>
    </message>
    <message>
        <source>Design block</source>
        <translation>Dessiner un îlot</translation>
    </message>
    <message>
        <source>Confirmed on seeds that the search did not use.</source>
        <translation>Confirmé sur des graines que la recherche n’a pas utilisées.</translation>
    </message>
    <message>
        <source>Confirmed on seeds that the search did not use, provided that the city supplies goods and trainees.</source>
        <translation>Confirmé sur des graines que la recherche n’a pas utilisées, pourvu que la cité fournisse denrées et élèves.</translation>
    </message>
    <message>
        <source>Design a block</source>
        <translation>Dessiner un îlot</translation>
    </message>
    <message>
        <source>Design this area</source>
        <translation>Dessiner cette zone</translation>
    </message>
    <message>
        <source>Fill the selected area with as many top-level houses as will always be served</source>
        <translation>Remplir la zone choisie d’autant de maisons du plus haut niveau qu’on peut en desservir sans faille</translation>
    </message>
    <message>
        <source>No block was found that fits this land and can be joined to a road. Try a larger area, fewer extra services or more trials.</source>
        <translation>Aucun îlot trouvé ne tient sur ce terrain en se reliant à une route. Essayez une zone plus grande, moins de services en plus, ou plus d’essais.</translation>
    </message>
    <message>
        <source>extra service</source>
        <translation>service en plus</translation>
    </message>
    <message>
        <source>garden or venue</source>
        <translation>jardin ou lieu de culture</translation>
    </message>
    <message>
        <source>The venues that are allowed give too little culture for any such house</source>
        <translation>Les lieux permis donnent trop peu de culture pour de telles maisons</translation>
    </message>
    <message>
        <source>A type of this map&apos;s own hides one that a block needs</source>
        <translation>Un type propre à cette carte en masque un dont l’îlot a besoin</translation>
    </message>
    <message>
        <source>%1: the city may not have another</source>
        <translation>%1&#xa0;: la cité ne peut en avoir davantage</translation>
    </message>
    <message>
        <source>The area is %1 × %2 tiles, and a block is at most %3 × %3</source>
        <translation>La zone fait %1 × %2 cases, et un îlot fait au plus %3 × %3</translation>
    </message>
    <message>
        <source>The area must lie on the map</source>
        <translation>La zone doit être sur la carte</translation>
    </message>
    <message>
        <source>The area is too small: it has %1 free tiles, and one house with its services and road takes %2</source>
        <translation>La zone est trop petite&#xa0;: elle a %1 cases libres, et une maison avec ses services et sa route en prend %2</translation>
    </message>
    <message>
        <source>The area is too narrow for %1, which is %2 × %3 tiles</source>
        <translation>La zone est trop étroite pour %1, qui fait %2 × %3 cases</translation>
    </message>
    <message>
        <source>runs out of shows: it needs another school, or a nearer one</source>
        <translation>manque de spectacles&#xa0;: il lui faut une école de plus, ou plus proche</translation>
    </message>
    <message>
        <source>13 estates with a stadium and a tax office. Join it to the city at its roadblock.</source>
        <translation>13 domaines avec un stade et une perception. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>22 townhouses in the least room, with no extra service. Join it to the city at its roadblock.</source>
        <translation>22 maisons de ville sur le moins de place, sans service en plus. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>28 townhouses with an infirmary and a tax office, for a young city. Join it to the city at its roadblock.</source>
        <translation>28 maisons de ville avec une infirmerie et une perception, pour une jeune cité. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>37 townhouses for a strip of land, with a tax office. Join it to the city at its roadblock.</source>
        <translation>37 maisons de ville pour une bande de terre, avec une perception. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>38 townhouses round a ring road, with an infirmary and a tax office. Join it to the city at its roadblock.</source>
        <translation>38 maisons de ville autour d’une boucle, avec une infirmerie et une perception. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>44 townhouses with an infirmary, a tax office and a watchpost. Join it to the city at its roadblock.</source>
        <translation>44 maisons de ville avec une infirmerie, une perception et un poste de garde. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>atlantean_block</source>
        <translation>îlot atlante</translation>
    </message>
    <message>
        <source>atlantean_elite_block</source>
        <translation>îlot d’élite atlante</translation>
    </message>
    <message>
        <source>avenue_block</source>
        <translation>îlot à avenues</translation>
    </message>
    <message>
        <source>dense_block</source>
        <translation>îlot dense</translation>
    </message>
    <message>
        <source>guarded_block</source>
        <translation>îlot gardé</translation>
    </message>
    <message>
        <source>long_block</source>
        <translation>îlot long</translation>
    </message>
    <message>
        <source>mansion_block</source>
        <translation>îlot de demeures</translation>
    </message>
    <message>
        <source>narrow_block</source>
        <translation>îlot étroit</translation>
    </message>
    <message>
        <source>olympian_block</source>
        <translation>îlot olympien</translation>
    </message>
    <message>
        <source>starter_block</source>
        <translation>îlot de départ</translation>
    </message>
    <message>
        <source>There is no room by the road for the school that a new %1 would need</source>
        <translation>Il n’y a pas de place au bord de la route pour l’école qu’il faudrait (%1)</translation>
    </message>
    <message>
        <source>needs_to_grow</source>
        <translation>besoins pour évoluer</translation>
    </message>
    <message>
        <source>%1: %2 built, %3 needed now, and %4 once the houses have risen as far as their appeal allows.</source>
        <translation>%1&#xa0;: %2 en place, %3 nécessaires à présent, et %4 quand les maisons auront évolué autant que leur attrait le permet.</translation>
    </message>
    <message>
        <source>%1 people, %2 jobs</source>
        <translation>%1 habitants, %2 emplois</translation>
    </message>
    <message>
        <source>%1 drachmas</source>
        <translation>%1 drachmes</translation>
    </message>
    <message>
        <source>11 mansions that need no wine, horses or stadium. Join it to the city at its roadblock.</source>
        <translation>11 demeures qui se passent de vin, de chevaux et de stade. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>18 estates with a museum, for an Atlantean city. Join it to the city at its roadblock.</source>
        <translation>18 domaines avec un musée, pour une cité atlante. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>43 townhouses on a long loop, with an infirmary and a tax office. Join it to the city at its roadblock.</source>
        <translation>43 maisons de ville sur une longue boucle, avec une infirmerie et une perception. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>44 townhouses along avenues, with an infirmary and a tax office. Join it to the city at its roadblock.</source>
        <translation>44 maisons de ville le long d’avenues, avec une infirmerie et une perception. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>44 townhouses with enough gardens for Olympian. Join it to the city at its roadblock.</source>
        <translation>44 maisons de ville avec assez de jardins pour le niveau Olympien. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>45 townhouses with science, for an Atlantean city. Join it to the city at its roadblock.</source>
        <translation>45 maisons de ville avec les sciences, pour une cité atlante. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>47 townhouses packed tightly, with no extra service. Join it to the city at its roadblock.</source>
        <translation>47 maisons de ville bien serrées, sans service en plus. Reliez l’îlot à la cité par son barrage.</translation>
    </message>
    <message>
        <source>plaza</source>
        <translation>place</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source>it has no map #%1, only %2</source>
        <translation>il n’a pas de carte #%1, seulement %2</translation>
    </message>
    <message>
        <source>the file holds %1 maps, and the first is opened. To choose, put a number after its name, as in %2. They are: %3</source>
        <translation>le fichier contient %1 cartes, et la première est ouverte. Pour choisir, ajoutez un numéro à son nom, comme dans %2. Ce sont&#xa0;: %3</translation>
    </message>
    <message>
        <source>this kind of file does not hold several maps, so leave out #%1</source>
        <translation>ce type de fichier ne contient pas plusieurs cartes&#xa0;: retirez #%1</translation>
    </message>
    <message>
        <source>the file is damaged: a block of it cannot be unpacked</source>
        <translation>le fichier est endommagé&#xa0;: un de ses blocs ne peut pas être décompressé</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>Confirmed by running the city.</source>
        <translation>Confirmé en faisant tourner la cité.</translation>
    </message>
    <message>
        <source>No service building that fits would help. Houses in want: %1.</source>
        <translation>Aucun bâtiment de service qui tienne n’aiderait. Maisons en manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Find the best places for a building, or have a district served. Every proposal is checked by running the city.</source>
        <translation>Trouvez les meilleurs emplacements d’un bâtiment, ou faites desservir un quartier. Chaque proposition est vérifiée en faisant tourner la cité.</translation>
    </message>
    <message>
        <source>Plan few additions that leave no house unserved. To serve one district, select it with the Select tool.</source>
        <translation>Prévoit peu d’ajouts qui desservent toutes les maisons. Pour un seul quartier, choisissez-le avec l’outil Sélection.</translation>
    </message>
    <message>
        <source>Caesar 3 city</source>
        <translation>Cité de Caesar 3</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Place houses and a prefecture by a road</source>
        <translation>Placez des maisons et une préfecture au bord d’une route</translation>
    </message>
    <message>
        <source>&amp;Roman city: the rules of Caesar 3</source>
        <translation>Cité &amp;romaine&#xa0;: les règles de Caesar 3</translation>
    </message>
    <message>
        <source>Open a saved city</source>
        <translation>Ouvrir une cité sauvegardée</translation>
    </message>
    <message>
        <source>Bring a Caesar 3 or Zeus save: see where walkers go, and why a house is stuck.</source>
        <translation>Apportez une sauvegarde de Caesar 3 ou de Zeus&#xa0;: où vont les marcheurs, pourquoi une maison stagne.</translation>
    </message>
    <message>
        <source>%1 denarii</source>
        <translation>%1 deniers</translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n employé</numerusform>
            <numerusform>%n employés</numerusform>
        </translation>
    </message>
    <message>
        <source>desirability %1</source>
        <translation>attrait %1</translation>
    </message>
    <message>
        <source>first_leg_over</source>
        <translation>fin du premier trajet</translation>
    </message>
    <message>
        <source>starts to roam freely</source>
        <translation>commence à errer librement</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>janv.</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>févr.</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>mars</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>avr.</translation>
    </message>
    <message>
        <source>May</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>juin</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>juil.</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>août</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>sept.</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>oct.</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>nov.</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>déc.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>year %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>%1 BC</source>
        <translation>%1 av. J.-C.</translation>
    </message>
    <message>
        <source>AD %1</source>
        <translation>%1 apr. J.-C.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>gliding</source>
        <translation>en transit</translation>
    </message>
    <message>
        <source>roaming</source>
        <translation>en tournée</translation>
    </message>
    <message>
        <source>entertainment</source>
        <translation>divertissement</translation>
    </message>
    <message>
        <source>education</source>
        <translation>éducation</translation>
    </message>
    <message>
        <source>baths</source>
        <translation>thermes</translation>
    </message>
    <message>
        <source>pottery</source>
        <translation>poterie</translation>
    </message>
    <message>
        <source>gods</source>
        <translation>dieux</translation>
    </message>
    <message>
        <source>barber</source>
        <translation>barbier</translation>
    </message>
    <message>
        <source>health</source>
        <translation>santé</translation>
    </message>
    <message>
        <source>furniture</source>
        <translation>meubles</translation>
    </message>
    <message>
        <source>second_wine</source>
        <translation>second vin</translation>
    </message>
    <message>
        <source>desirability</source>
        <translation>attrait</translation>
    </message>
    <message>
        <source>room</source>
        <translation>place</translation>
    </message>
    <message>
        <source>At the junction %1, its count of %2 and the tile&apos;s random value of %3 pointed %4</source>
        <translation>Au carrefour %1, son compteur de %2 et la valeur aléatoire %3 de la case indiquaient&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1. It could not go that way and was out of patience, so it took the road nearest to the bearing of its goal: %2.</source>
        <translation>%1. Il ne pouvait pas y aller et avait perdu patience&#xa0;: il a pris la route la plus proche de la direction de son but, %2.</translation>
    </message>
    <message>
        <source>%1, and it went that way.</source>
        <translation>%1, et il y est allé.</translation>
    </message>
    <message>
        <source>%1. That was backwards, so it turned on to %2.</source>
        <translation>%1. C’était en arrière, il a donc tourné jusqu’à la direction %2.</translation>
    </message>
    <message>
        <source>%1. That was closed, so it turned on to %2.</source>
        <translation>%1. C’était fermé, il a donc tourné jusqu’à la direction %2.</translation>
    </message>
    <message>
        <source>At %1 it took the road nearest to the bearing of its goal: %2.</source>
        <translation>En %1, il a pris la route la plus proche de la direction de son but&#xa0;: %2.</translation>
    </message>
    <message>
        <source>At %1 the road is wide, which makes no junction, so it went %2.</source>
        <translation>En %1, la route est large, ce qui ne fait pas un carrefour&#xa0;: il a pris la direction %2.</translation>
    </message>
    <message>
        <source>At %1 the road left it one way on, so it went %2.</source>
        <translation>En %1, la route ne lui laissait qu’une issue&#xa0;: il a pris la direction %2.</translation>
    </message>
    <message>
        <source>At %1 its route led %2. A route is the shortest way, and cuts corners.</source>
        <translation>En %1, son itinéraire menait en direction %2. Un itinéraire est le plus court chemin, et coupe les angles.</translation>
    </message>
    <message>
        <source>At %1 no side was open, which ends a walk.</source>
        <translation>En %1, aucun côté n’était ouvert, ce qui met fin à une tournée.</translation>
    </message>
    <message>
        <source>At %1 only one side was open, so it went %2.</source>
        <translation>En %1, un seul côté était ouvert&#xa0;: il a pris la direction %2.</translation>
    </message>
    <message>
        <source>Crossing between its building and the road. The game hides it meanwhile.</source>
        <translation>Passe entre son bâtiment et la route. Le jeu le cache pendant ce temps.</translation>
    </message>
    <message>
        <source>Going home to %1, and serving on the way.</source>
        <translation>Rentre en %1, et dessert en chemin.</translation>
    </message>
    <message>
        <source>On the way to a venue that is gone.</source>
        <translation>En route vers une salle qui n’existe plus.</translation>
    </message>
    <message>
        <source>Walking to %1, where it starts to roam freely.</source>
        <translation>Marche vers %1, où il commence à errer librement.</translation>
    </message>
    <message numerus="yes">
        <source>Roaming freely, for %n more tile(s).</source>
        <translation>
            <numerusform>Erre librement, pour %n case encore.</numerusform>
            <numerusform>Erre librement, pour %n cases encore.</numerusform>
        </translation>
    </message>
    <message>
        <source>residents</source>
        <translation>habitants</translation>
    </message>
    <message>
        <source>Nobody lives here, so walkers pass it by.</source>
        <translation>Personne n’y habite&#xa0;: les marcheurs l’ignorent.</translation>
    </message>
    <message>
        <source>The first verdict is the one that the game&apos;s panel gives at this moment.</source>
        <translation>Le premier verdict est celui que donne le panneau du jeu à cet instant.</translation>
    </message>
    <message numerus="yes">
        <source>Its %1 takes four walks in turn, which pass %n house(s).</source>
        <translation>
            <numerusform>Son %1 fait quatre tournées à tour de rôle, qui passent devant %n maison.</numerusform>
            <numerusform>Son %1 fait quatre tournées à tour de rôle, qui passent devant %n maisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%n maison</numerusform>
            <numerusform>%n maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>Each walk first makes for the road nearest to a point 8 tiles away, and then roams. %1 is next, which aims %2.</source>
        <translation>Chaque tournée gagne d’abord la route la plus proche d’un point à 8 cases, puis erre. La prochaine&#xa0;: %1, en direction %2.</translation>
    </message>
    <message>
        <source>With %1 % of its staff, it sends its %2 when its wait, now %3, exceeds %4.</source>
        <translation>Avec %1&#xa0;% de son personnel, il envoie son %2 quand son attente, de %3, dépasse %4.</translation>
    </message>
    <message>
        <source>It has no workers, so it sends only a labour seeker.</source>
        <translation>Sans employés, il n’envoie qu’un recruteur.</translation>
    </message>
    <message>
        <source>It sends a labour seeker while its contacts with houses, now %1, are %2 or fewer. The seeker takes a turn at the four walks too.</source>
        <translation>Il envoie un recruteur tant que ses contacts avec les maisons, %1 à présent, ne dépassent pas %2. Le recruteur prend aussi son tour dans les quatre tournées.</translation>
    </message>
    <message>
        <source>It has no show now. Its walker serves houses all the same.</source>
        <translation>Aucun spectacle pour l’instant. Son marcheur dessert quand même les maisons.</translation>
    </message>
    <message>
        <source>It is full, and pipes water to 10 tiles round it.</source>
        <translation>Il est plein, et ses conduites portent à 10 cases alentour.</translation>
    </message>
    <message>
        <source>It is empty: it touches no water, and no aqueduct fills it.</source>
        <translation>Il est vide&#xa0;: il ne touche pas l’eau, et aucun aqueduc ne le remplit.</translation>
    </message>
    <message>
        <source>It has no water: no full reservoir is within 10 tiles.</source>
        <translation>Pas d’eau&#xa0;: aucun réservoir plein à 10 cases ou moins.</translation>
    </message>
    <message numerus="yes">
        <source>It gives water to %n tile(s) round it.</source>
        <translation>
            <numerusform>Donne de l’eau à %n case alentour.</numerusform>
            <numerusform>Donne de l’eau à %n cases alentour.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no workers, so it gives no water.</source>
        <translation>Sans employés, elle ne donne pas d’eau.</translation>
    </message>
    <message>
        <source>%1 of its building&apos;s four, which aims %2.</source>
        <translation>%1 sur les quatre de son bâtiment, en direction %2.</translation>
    </message>
    <message>
        <source>It roams until its age, now %1, is %2 ticks. Reaching its goal sets the age back to 0.</source>
        <translation>Il erre jusqu’à ce que son âge, de %1, atteigne %2 tics. Atteindre son but remet l’âge à 0.</translation>
    </message>
    <message>
        <source>Of the venues on its road network, that had the least distance plus show days.</source>
        <translation>Des salles de son réseau routier, c’est celle dont la distance plus les jours de spectacle est la moindre.</translation>
    </message>
    <message>
        <source>The game had not put it to use when the city was saved, so it does nothing.</source>
        <translation>Le jeu ne l’avait pas mis en service lors de la sauvegarde&#xa0;: il ne fait rien.</translation>
    </message>
    <message>
        <source>It sends nobody: no road shares an edge with it. Gatehouses do not count.</source>
        <translation>Il n’envoie personne&#xa0;: aucune route ne le borde. Les portes fortifiées ne comptent pas.</translation>
    </message>
    <message>
        <source>a saved game or a map of a city builder</source>
        <translation>une sauvegarde ou une carte d’un jeu de construction de cités</translation>
    </message>
    <message numerus="yes">
        <source>%n (building is|buildings are) left out: off the map, or in the place of another</source>
        <translation>
            <numerusform>%n bâtiment est omis&#xa0;: hors de la carte, ou à la place d’un autre</numerusform>
            <numerusform>%n bâtiments sont omis&#xa0;: hors de la carte, ou à la place d’un autre</numerusform>
        </translation>
    </message>
    <message>
        <source>these are not among the usual buildings, and are kept as the map&apos;s own types: %1</source>
        <translation>ces bâtiments ne sont pas des bâtiments usuels, et sont gardés comme types propres à la carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>le fichier est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is damaged: its map has no possible size or climate</source>
        <translation>le fichier est endommagé&#xa0;: sa carte a une taille ou un climat impossible</translation>
    </message>
    <message>
        <source>this is in the format of Augustus, whose rules differ; only files of Caesar 3 itself, or of Julius, can be opened</source>
        <translation>ce fichier est au format d’Augustus, dont les règles diffèrent&#xa0;; seuls ceux de Caesar 3 ou de Julius peuvent être ouverts</translation>
    </message>
    <message>
        <source>this is not a saved game or a map of Caesar 3, Zeus or Poseidon, or else it is cut or damaged</source>
        <translation>ce n’est pas une sauvegarde ni une carte de Caesar 3, Zeus ou Poséidon, ou bien le fichier est tronqué ou endommagé</translation>
    </message>
    <message>
        <source>%1 (missing: %2)</source>
        <translation>%1 (il manque&#xa0;: %2)</translation>
    </message>
    <message>
        <source>a school or a library</source>
        <translation>une école ou une bibliothèque</translation>
    </message>
    <message>
        <source>a school and a library</source>
        <translation>une école et une bibliothèque</translation>
    </message>
    <message>
        <source>a school, a library and an academy</source>
        <translation>une école, une bibliothèque et une académie</translation>
    </message>
    <message>
        <source>%1 (it has %2)</source>
        <translation>%1 (elle en a %2)</translation>
    </message>
    <message>
        <source>a well or a fountain</source>
        <translation>un puits ou une fontaine</translation>
    </message>
    <message>
        <source>a fountain</source>
        <translation>une fontaine</translation>
    </message>
    <message>
        <source>%1 points of entertainment</source>
        <translation>%1 points de divertissement</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of food</source>
        <translation>
            <numerusform>%n sorte de nourriture</numerusform>
            <numerusform>%n sortes de nourriture</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the priests of %n god(s)</source>
        <translation>
            <numerusform>les prêtres de %n dieu</numerusform>
            <numerusform>les prêtres de %n dieux</numerusform>
        </translation>
    </message>
    <message>
        <source>a barber</source>
        <translation>un barbier</translation>
    </message>
    <message>
        <source>a clinic or a hospital</source>
        <translation>un dispensaire ou un hôpital</translation>
    </message>
    <message>
        <source>a clinic and a hospital</source>
        <translation>un dispensaire et un hôpital</translation>
    </message>
    <message>
        <source>a desirability of %1 (it has %2)</source>
        <translation>un attrait de %1 (elle a %2)</translation>
    </message>
    <message>
        <source>room for %1 × %1 tiles</source>
        <translation>de la place pour %1 × %1 cases</translation>
    </message>
    <message>
        <source>At the top level, with all that it needs.</source>
        <translation>Au plus haut niveau, avec tout le nécessaire.</translation>
    </message>
    <message>
        <source>Falling: to keep its level it needs %1.</source>
        <translation>En déclin. Pour garder son niveau, il lui faut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rising: it has all that the next level, %1, needs.</source>
        <translation>En progrès&#xa0;: elle a tout ce qu’exige le niveau suivant, %1.</translation>
    </message>
    <message>
        <source>Held back: the next level, %1, needs %2.</source>
        <translation>Bloquée. Le niveau suivant, %1, exige&#xa0;: %2.</translation>
    </message>
    <message>
        <source>religion</source>
        <translation>religion</translation>
    </message>
    <message>
        <source>a second kind of wine</source>
        <translation>une seconde sorte de vin</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>en déclin</translation>
    </message>
    <message>
        <source>held</source>
        <translation>bloquée</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>en progrès</translation>
    </message>
    <message>
        <source>Its buildings</source>
        <translation>Ses bâtiments</translation>
    </message>
    <message>
        <source>Their walks</source>
        <translation>Leurs tournées</translation>
    </message>
    <message>
        <source>Service: %1</source>
        <translation>Service&#xa0;: %1</translation>
    </message>
    <message>
        <source>Where its walkers go, and which houses they keep served.</source>
        <translation>Où vont ses marcheurs, et quelles maisons ils desservent.</translation>
    </message>
    <message>
        <source>House outlook</source>
        <translation>Avenir des maisons</translation>
    </message>
    <message>
        <source>Marks the houses that will fall or rise. Zoom in for those that are held back, and for what each lacks.</source>
        <translation>Marque les maisons qui vont décliner ou progresser. Zoomez pour celles qui sont bloquées, et pour ce qui manque à chacune.</translation>
    </message>
    <message>
        <source>Will fall</source>
        <translation>Va décliner</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>Desirability</source>
        <translation>Attrait</translation>
    </message>
    <message>
        <source>Each tile&apos;s desirability. Zoom in for the figures, and click a tile for its sources.</source>
        <translation>L’attrait de chaque case. Zoomez pour les chiffres, et cliquez une case pour ses sources.</translation>
    </message>
    <message>
        <source>Water supply</source>
        <translation>Adduction d’eau</translation>
    </message>
    <message>
        <source>The reach of reservoirs, fountains and wells.</source>
        <translation>La portée des réservoirs, des fontaines et des puits.</translation>
    </message>
    <message>
        <source>Fountain water</source>
        <translation>Eau de fontaine</translation>
    </message>
    <message>
        <source>Well water</source>
        <translation>Eau de puits</translation>
    </message>
    <message>
        <source>Piped</source>
        <translation>Conduites</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>À sec</translation>
    </message>
    <message>
        <source>A city has only one %1</source>
        <translation>Un seul exemplaire par cité&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game cannot turn a hippodrome</source>
        <translation>Le jeu ne peut pas tourner un hippodrome</translation>
    </message>
    <message>
        <source>It must stand on some %1</source>
        <translation>Il doit reposer sur ce terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>It must touch some %1</source>
        <translation>Il doit toucher ce terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Caesar 3 has no roadblocks or avenues</source>
        <translation>Caesar 3 n’a ni barrages ni avenues</translation>
    </message>
    <message>
        <source>Drag from the middle of a reservoir&apos;s side. It spans the roads that it crosses.</source>
        <translation>Faites glisser depuis le milieu d’un côté d’un réservoir. Il enjambe les routes qu’il croise.</translation>
    </message>
    <message>
        <source>Drag from end to end.</source>
        <translation>Faites glisser d’un bout à l’autre.</translation>
    </message>
    <message>
        <source>In the years ahead. %1</source>
        <translation>Dans les années à venir. %1</translation>
    </message>
    <message>
        <source>Its place and lasting services are enough for this level: %1.</source>
        <translation>Son emplacement et ses services durables suffisent pour ce niveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The forecast keeps its level, residents and goods as they were saved.</source>
        <translation>La prévision garde son niveau, ses habitants et ses biens tels qu’ils ont été sauvegardés.</translation>
    </message>
    <message>
        <source>The forecast takes it to be full, with all goods for as long as a trader comes.</source>
        <translation>La prévision la suppose pleine, avec tous les biens tant qu’un marchand passe.</translation>
    </message>
    <message>
        <source>crack</source>
        <translation>crevasse</translation>
    </message>
    <message>
        <source>piped</source>
        <translation>conduites</translation>
    </message>
    <message>
        <source>fountain water</source>
        <translation>eau de fontaine</translation>
    </message>
    <message>
        <source>well water</source>
        <translation>eau de puits</translation>
    </message>
    <message>
        <source>The game keeps the sum between −100 and 100 after each source.</source>
        <translation>Le jeu ramène la somme entre −100 et 100 après chaque source.</translation>
    </message>
    <message>
        <source>Costs %1 denarii</source>
        <translation>Coûte %1 deniers</translation>
    </message>
    <message numerus="yes">
        <source>%n new house(s)</source>
        <translation>
            <numerusform>%n nouvelle maison</numerusform>
            <numerusform>%n nouvelles maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: falling, for lack of %2</source>
        <translation>%1&#xa0;: en déclin, par manque de&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: steady, and held back by %2</source>
        <translation>%1&#xa0;: niveau stable, bloqué par&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: rising</source>
        <translation>%1&#xa0;: en progrès</translation>
    </message>
    <message>
        <source>%1: steady at the top level</source>
        <translation>%1&#xa0;: au plus haut niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n (walk changes|walks change), at %1</source>
        <translation>
            <numerusform>%n tournée change, pour %1</numerusform>
            <numerusform>%n tournées changent, pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s)</source>
        <translation>
            <numerusform>%n bâtiment</numerusform>
            <numerusform>%n bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>No walk changes</source>
        <translation>Aucune tournée ne change</translation>
    </message>
    <message>
        <source>It would send nobody yet</source>
        <translation>Il n’enverrait encore personne</translation>
    </message>
    <message>
        <source>No door: no road shares an edge with it</source>
        <translation>Pas de porte&#xa0;: aucune route ne le borde</translation>
    </message>
    <message numerus="yes">
        <source>Its four walks pass %n house(s)</source>
        <translation>
            <numerusform>Ses quatre tournées passent devant %n maison</numerusform>
            <numerusform>Ses quatre tournées passent devant %n maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>Desirability %1</source>
        <translation>Attrait %1</translation>
    </message>
    <message>
        <source>will fall, for lack of %1</source>
        <translation>va décliner&#xa0;; il manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 houses will fall, for lack of %2</source>
        <translation>%1 maisons vont décliner&#xa0;; il manque&#xa0;: %2</translation>
    </message>
    <message>
        <source>is held back, for lack of %1</source>
        <translation>ne progresse pas&#xa0;; il manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 houses are held back, for lack of %2</source>
        <translation>%1 maisons sont bloquées&#xa0;; il manque&#xa0;: %2</translation>
    </message>
    <message>
        <source>is never passed by a prefect</source>
        <translation>ne voit jamais passer de préfet</translation>
    </message>
    <message>
        <source>is empty: it touches no water, and no aqueduct fills it</source>
        <translation>est vide&#xa0;: il ne touche pas l’eau, et aucun aqueduc ne le remplit</translation>
    </message>
    <message>
        <source>has no water: no full reservoir is within 10 tiles</source>
        <translation>n’a pas d’eau&#xa0;: aucun réservoir plein à 10 cases ou moins</translation>
    </message>
    <message>
        <source>finds no workers: no road shares an edge with it</source>
        <translation>ne trouve pas d’employés&#xa0;: aucune route sur ses côtés</translation>
    </message>
    <message>
        <source>does nothing: it has no workers</source>
        <translation>ne fait rien, faute d’employés</translation>
    </message>
    <message>
        <source>will lose its workers: its walks pass no house</source>
        <translation>perdra ses employés&#xa0;: ses tournées ne passent devant aucune maison</translation>
    </message>
    <message>
        <source>Held still: full staff, houses and markets. No fire or war. Turns at junctions will differ in the game.</source>
        <translation>Figés&#xa0;: personnel, maisons et marchés pleins. Ni incendie ni guerre. Aux carrefours, le jeu tournera autrement.</translation>
    </message>
    <message>
        <source>Held still as saved: staffing, stocks and house levels. No fire or war.</source>
        <translation>Figés comme à la sauvegarde&#xa0;: personnel, stocks et niveaux. Ni incendie ni guerre.</translation>
    </message>
    <message>
        <source>Held still: full staff, houses and markets. No fire or war.</source>
        <translation>Figés&#xa0;: personnel, maisons et marchés pleins. Ni incendie ni guerre.</translation>
    </message>
    <message numerus="yes">
        <source>job(s)</source>
        <translation>
            <numerusform>emploi</numerusform>
            <numerusform>emplois</numerusform>
        </translation>
    </message>
    <message>
        <source>By a forecast of the next three years.</source>
        <translation>D’après une prévision des trois prochaines années.</translation>
    </message>
    <message numerus="yes">
        <source>%n will fall</source>
        <translation>
            <numerusform>%n en déclin</numerusform>
            <numerusform>%n en déclin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>%n bloquée</numerusform>
            <numerusform>%n bloquées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rising</source>
        <translation>
            <numerusform>%n en progrès</numerusform>
            <numerusform>%n en progrès</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost of building all of it.</source>
        <translation>Le coût de construction de l’ensemble.</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>avancement</translation>
    </message>
    <message>
        <source>age</source>
        <translation>âge</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>patience</source>
        <translation>patience</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>choix</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>emplacement</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>attente</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>contacts</translation>
    </message>
    <message>
        <source>second_show_days</source>
        <translation>jours du second spectacle</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>raison</translation>
    </message>
    <message>
        <source>expected %1 rows of %2 hexadecimal digits</source>
        <translation>%1 lignes de %2 chiffres hexadécimaux attendues</translation>
    </message>
    <message>
        <source>%1 is off the map</source>
        <translation>%1 est hors de la carte</translation>
    </message>
    <message>
        <source>expected 0, 2, 4 or 6</source>
        <translation>0, 2, 4 ou 6 attendu</translation>
    </message>
    <message>
        <source>expected at most %1 digits from 0 to 7</source>
        <translation>au plus %1 chiffres de 0 à 7 attendus</translation>
    </message>
    <message>
        <source>must be greater than the one before</source>
        <translation>doit être supérieur au précédent</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>In the desert a fountain reaches 3 tiles, and elsewhere 4.</source>
        <translation>Dans le désert une fontaine porte à 3 cases, et ailleurs à 4.</translation>
    </message>
    <message>
        <source>City-wide entertainment</source>
        <translation>Divertissement de la cité</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>Every house gets up to 5 points for each kind of venue, if the city has enough of them for its people. It does not follow your edits.</source>
        <translation>Chaque maison reçoit jusqu’à 5 points par sorte de salle, si la cité en a assez pour ses habitants. Cela ne suit pas vos modifications.</translation>
    </message>
    <message>
        <source>Two kinds of wine</source>
        <translation>Deux sortes de vin</translation>
    </message>
    <message>
        <source>Palaces need wine from two sources.</source>
        <translation>Les palais exigent du vin de deux provenances.</translation>
    </message>
    <message>
        <source>central</source>
        <translation>central</translation>
    </message>
    <message>
        <source>northern</source>
        <translation>nordique</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>désertique</translation>
    </message>
    <message>
        <source>%1: no way home</source>
        <translation>%1&#xa0;: aucun retour possible</translation>
    </message>
    <message>
        <source>Walk %1</source>
        <translation>Tournée %1</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>House that it passes</source>
        <translation>Maison desservie</translation>
    </message>
    <message>
        <source>Selected walks</source>
        <translation>Tournées de la sélection</translation>
    </message>
    <message>
        <source>The four walks of the selected building, or the one that the selected walker is on.</source>
        <translation>Les quatre tournées du bâtiment sélectionné, ou celle que fait le marcheur sélectionné.</translation>
    </message>
    <message>
        <source>what was kept of the game&apos;s own file</source>
        <translation>ce qui a été gardé du fichier du jeu</translation>
    </message>
    <message numerus="yes">
        <source>the land &quot;%1&quot;, so %n tile(s) (is|are) written as %2</source>
        <translation>
            <numerusform>le terrain «&#xa0;%1&#xa0;»&#xa0;: %n case est écrite comme %2</numerusform>
            <numerusform>le terrain «&#xa0;%1&#xa0;»&#xa0;: %n cases sont écrites comme %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the paving of %n plaza tile(s)</source>
        <translation>
            <numerusform>le dallage de %n case de place</numerusform>
            <numerusform>le dallage de %n cases de place</numerusform>
        </translation>
    </message>
    <message>
        <source>A roadblock cannot stand on a ramp</source>
        <translation>Un barrage ne peut pas se trouver sur une rampe</translation>
    </message>
    <message>
        <source>Cannot build in a marsh</source>
        <translation>Impossible de bâtir dans un marais</translation>
    </message>
    <message>
        <source>Cannot build on a cliff</source>
        <translation>Impossible de bâtir sur une falaise</translation>
    </message>
    <message>
        <source>Only a road can be built on a ramp</source>
        <translation>Seule une route peut être bâtie sur une rampe</translation>
    </message>
    <message>
        <source>Cannot build on ore</source>
        <translation>Impossible de bâtir sur du minerai</translation>
    </message>
    <message>
        <source>Cannot build on scrub</source>
        <translation>Impossible de bâtir sur des broussailles</translation>
    </message>
    <message>
        <source>the rules &quot;%1&quot; take a map of at most %2 × %2 tiles</source>
        <translation>les règles «&#xa0;%1&#xa0;» acceptent une carte d’au plus %2 × %2 cases</translation>
    </message>
    <message>
        <source>the rules &quot;%1&quot; have no saved games</source>
        <translation>les règles «&#xa0;%1&#xa0;» n’ont pas de sauvegardes</translation>
    </message>
    <message>
        <source>Paves a road, which makes its neighbours more desirable.</source>
        <translation>Dalle une route, ce qui rend ses abords plus attrayants.</translation>
    </message>
    <message>
        <source>this is not an adventure of Zeus or Poseidon, or its start is damaged</source>
        <translation>ce n’est pas une aventure de Zeus ou de Poséidon, ou son début est endommagé</translation>
    </message>
    <message>
        <source>the file ends before its first map: it is cut short, or it is a .set, whose maps are the .map files beside it</source>
        <translation>le fichier se termine avant sa première carte&#xa0;: il est tronqué, ou c’est un .set, dont les cartes sont les fichiers .map voisins</translation>
    </message>
    <message>
        <source>the file is damaged: it goes on after %1 maps</source>
        <translation>le fichier est endommagé&#xa0;: il continue après %1 cartes</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>carte %1</translation>
    </message>
    <message>
        <source>the file is damaged: it has no map of Zeus where one should start</source>
        <translation>le fichier est endommagé&#xa0;: il n’y a pas de carte de Zeus là où elle devrait commencer</translation>
    </message>
    <message>
        <source>the file is damaged: its table of blocks makes no sense</source>
        <translation>le fichier est endommagé&#xa0;: sa table des blocs est incohérente</translation>
    </message>
    <message>
        <source>the file is damaged: block %1 is over the limit of %2 bytes</source>
        <translation>le fichier est endommagé&#xa0;: le bloc %1 dépasse la limite de %2 octets</translation>
    </message>
    <message>
        <source>the file is damaged, or of an unknown version: block %1 has %2 bytes, not %3</source>
        <translation>le fichier est endommagé, ou d’une version inconnue&#xa0;: le bloc %1 a %2 octets, et non %3</translation>
    </message>
    <message>
        <source>Parent city, %1 × %1 tiles</source>
        <translation>Cité mère, %1 × %1 cases</translation>
    </message>
    <message>
        <source>Colony %1, %2 × %2 tiles</source>
        <translation>Colonie %1, %2 × %2 cases</translation>
    </message>
    <message>
        <source>a map of Zeus or Poseidon</source>
        <translation>une carte de Zeus ou de Poséidon</translation>
    </message>
    <message>
        <source>a saved game of Zeus or Poseidon</source>
        <translation>une sauvegarde de Zeus ou de Poséidon</translation>
    </message>
    <message>
        <source>an adventure of Zeus or Poseidon</source>
        <translation>une aventure de Zeus ou de Poséidon</translation>
    </message>
    <message>
        <source>the game&apos;s own files are never written; save it as a .roam file</source>
        <translation>les fichiers du jeu ne sont jamais écrits&#xa0;; enregistrez dans un fichier .roam</translation>
    </message>
    <message>
        <source>a map or a saved game of Pharaoh</source>
        <translation>une carte ou une sauvegarde de Pharaon</translation>
    </message>
    <message>
        <source>this is a map or a saved game of Pharaoh or Cleopatra, which cannot be opened</source>
        <translation>c’est une carte ou une sauvegarde de Pharaon ou de Cléopâtre, qui ne peut pas être ouverte</translation>
    </message>
    <message>
        <source>heights are left out: the map is flat, with its cliffs and ramps in their places</source>
        <translation>les altitudes sont omises&#xa0;: la carte est plate, avec ses falaises et ses rampes à leur place</translation>
    </message>
    <message>
        <source>the difficulty %1 is unknown, so Hero is taken</source>
        <translation>la difficulté %1 est inconnue&#xa0;: Héros est donc retenue</translation>
    </message>
    <message>
        <source>the file calls the city Atlantean, but its buildings are Greek, so it is planned as Greek</source>
        <translation>le fichier dit la ville atlante, mais ses bâtiments sont grecs&#xa0;: elle est donc traitée comme grecque</translation>
    </message>
    <message>
        <source>the file calls the city Greek, but its buildings are Atlantean, so it is planned as Atlantean</source>
        <translation>le fichier dit la ville grecque, mais ses bâtiments sont atlantes&#xa0;: elle est donc traitée comme atlante</translation>
    </message>
    <message>
        <source>Walkers, stocks, staffing, money and the date are not read, so the houses show the levels that the plan forecasts. This import is untried on real files of the game.</source>
        <translation>Les promeneurs, les stocks, les effectifs, l’argent et la date ne sont pas lus&#xa0;: les maisons montrent donc les niveaux que le plan prévoit. Cet import n’a pas été essayé sur de vrais fichiers du jeu.</translation>
    </message>
    <message>
        <source>the file is damaged: its map of %1 × %2 tiles does not fit the game&apos;s grid</source>
        <translation>le fichier est endommagé&#xa0;: sa carte de %1 × %2 cases ne tient pas dans la grille du jeu</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) (overlaps|overlap) another, and (is|are) left out; see %1</source>
        <translation>
            <numerusform>%n bâtiment en chevauche un autre, et est omis&#xa0;; voir %1</numerusform>
            <numerusform>%n bâtiments en chevauchent un autre, et sont omis&#xa0;; voir %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of rubble (is|are) kept as (a plain building|plain buildings); the plan leaves out the harm to appeal</source>
        <translation>
            <numerusform>%n case de décombres est gardée comme bâtiment simple&#xa0;; le plan ignore la perte d’attrait</numerusform>
            <numerusform>%n cases de décombres sont gardées comme bâtiments simples&#xa0;; le plan ignore la perte d’attrait</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished (sanctuary or pyramid is|sanctuaries or pyramids are) planned as finished</source>
        <translation>
            <numerusform>%n sanctuaire ou pyramide en chantier est traité comme achevé</numerusform>
            <numerusform>%n sanctuaires ou pyramides en chantier sont traités comme achevés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) of no possible size (is|are) left out</source>
        <translation>
            <numerusform>%n bâtiment de taille impossible est omis</numerusform>
            <numerusform>%n bâtiments de taille impossible sont omis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plot(s) of an agora (is|are) left empty: the vendor is unknown, or the second of its sort</source>
        <translation>
            <numerusform>%n emplacement d’agora reste vide&#xa0;: le marchand est inconnu, ou le second de son espèce</numerusform>
            <numerusform>%n emplacements d’agora restent vides&#xa0;: le marchand est inconnu, ou le second de son espèce</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of road, park, wall or rubble (is|are) inside a building, and left out</source>
        <translation>
            <numerusform>%n case de route, de parc, de mur ou de décombres est dans un bâtiment, et omise</numerusform>
            <numerusform>%n cases de route, de parc, de mur ou de décombres sont dans un bâtiment, et omises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) (points|point) to no standing building, and (is|are) left without one</source>
        <translation>
            <numerusform>%n case ne renvoie à aucun bâtiment debout, et reste sans bâtiment</numerusform>
            <numerusform>%n cases ne renvoient à aucun bâtiment debout, et restent sans bâtiment</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building record(s) (is|are) on no tile, and left out</source>
        <translation>
            <numerusform>%n fiche de bâtiment n’est sur aucune case, et est omise</numerusform>
            <numerusform>%n fiches de bâtiment ne sont sur aucune case, et sont omises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n (has|have) the unknown size %2 × %3, and (is|are) kept as (a plain building|plain buildings), with no appeal or walkers; see %4</source>
        <translation>
            <numerusform>%1&#xa0;: %n a la taille inconnue %2 × %3, et devient un bâtiment simple, sans attrait ni promeneurs&#xa0;; voir %4</numerusform>
            <numerusform>%1&#xa0;: %n ont la taille inconnue %2 × %3, et deviennent des bâtiments simples, sans attrait ni promeneurs&#xa0;; voir %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) of the unknown type %1 (is|are) kept as (a plain building|plain buildings); see %2</source>
        <translation>
            <numerusform>%n bâtiment du type inconnu %1 est gardé comme bâtiment simple&#xa0;; voir %2</numerusform>
            <numerusform>%n bâtiments du type inconnu %1 sont gardés comme bâtiments simples&#xa0;; voir %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n farm animal(s) (is|are) put on the meadow nearest to a keeper, since only the number of animals is read</source>
        <translation>
            <numerusform>%n animal de ferme est placé sur la prairie la plus proche d’un éleveur, car seul le nombre d’animaux est lu</numerusform>
            <numerusform>%n animaux de ferme sont placés sur la prairie la plus proche d’un éleveur, car seul le nombre d’animaux est lu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n farm animal(s) (is|are) left out, for want of a keeper or of free meadow</source>
        <translation>
            <numerusform>%n animal de ferme est omis, faute d’éleveur ou de prairie libre</numerusform>
            <numerusform>%n animaux de ferme sont omis, faute d’éleveur ou de prairie libre</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile has any appeal to compare.</source>
        <translation>Aucune case n’a d’attrait à comparer.</translation>
    </message>
    <message>
        <source>Appeal matches the save on %1 of the tiles that have any: %2 of %3.</source>
        <translation>L’attrait concorde avec la sauvegarde sur %1 des cases qui en ont&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>The saved level fits the appeal of %1 of the houses: %2 of %3.</source>
        <translation>Le niveau sauvegardé correspond à l’attrait pour %1 des maisons&#xa0;: %2 sur %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n (is|are) lower, which a lack of goods or services would explain.</source>
        <translation>
            <numerusform>%n est plus basse, ce qu’un manque de denrées ou de services expliquerait.</numerusform>
            <numerusform>%n sont plus basses, ce qu’un manque de denrées ou de services expliquerait.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (is|are) higher than the rules allow.</source>
        <translation>
            <numerusform>%n est plus haute que les règles ne le permettent.</numerusform>
            <numerusform>%n sont plus hautes que les règles ne le permettent.</numerusform>
        </translation>
    </message>
    <message>
        <source>The overlay &quot;Differences from the save&quot; shows where.</source>
        <translation>La surcouche «&#xa0;Écarts avec la sauvegarde&#xa0;» montre où.</translation>
    </message>
    <message>
        <source>This was found when the save was opened. Edits do not change it.</source>
        <translation>Ce constat date de l’ouverture de la sauvegarde. Les modifications ne le changent pas.</translation>
    </message>
    <message>
        <source>Save&apos;s appeal: %1 match</source>
        <translation>Attrait sauvegardé&#xa0;: %1 d’accord</translation>
    </message>
    <message>
        <source>Save&apos;s levels: %1 match</source>
        <translation>Niveaux sauvegardés&#xa0;: %1 d’accord</translation>
    </message>
    <message>
        <source>The save had %1 here.</source>
        <translation>La sauvegarde avait ici %1.</translation>
    </message>
    <message>
        <source>The save had %1 here, with the appeal for %2.</source>
        <translation>La sauvegarde avait ici %1, avec l’attrait pour %2.</translation>
    </message>
    <message>
        <source>The save had %1 here, where the rules then gave %2.</source>
        <translation>La sauvegarde avait ici %1, là où les règles donnaient alors %2.</translation>
    </message>
    <message>
        <source>land_entry</source>
        <translation>entrée terrestre</translation>
    </message>
    <message>
        <source>land_exit</source>
        <translation>sortie terrestre</translation>
    </message>
    <message>
        <source>sea_entry</source>
        <translation>entrée maritime</translation>
    </message>
    <message>
        <source>sea_exit</source>
        <translation>sortie maritime</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>cuivre</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Where the game&apos;s map has its ways in and out, its fishing grounds and its deposits.</source>
        <translation>Les entrées, les sorties, les lieux de pêche et les gisements de la carte du jeu.</translation>
    </message>
    <message>
        <source>Entry or exit</source>
        <translation>Entrée ou sortie</translation>
    </message>
    <message>
        <source>Fish or urchins</source>
        <translation>Poissons ou oursins</translation>
    </message>
    <message>
        <source>Metal or marble</source>
        <translation>Métal ou marbre</translation>
    </message>
    <message>
        <source>Differences from the save</source>
        <translation>Écarts avec la sauvegarde</translation>
    </message>
    <message>
        <source>Where the game&apos;s own appeal and house levels differed from these rules when the save was opened. Edits do not change it.</source>
        <translation>Là où l’attrait et les niveaux des maisons du jeu s’écartaient de ces règles à l’ouverture de la sauvegarde. Les modifications n’y changent rien.</translation>
    </message>
    <message>
        <source>The save had more appeal</source>
        <translation>Plus d’attrait dans la sauvegarde</translation>
    </message>
    <message>
        <source>The save had less appeal</source>
        <translation>Moins d’attrait dans la sauvegarde</translation>
    </message>
    <message>
        <source>House above what its appeal allows</source>
        <translation>Maison au-dessus de ce que permet son attrait</translation>
    </message>
    <message>
        <source>House below what its appeal allows</source>
        <translation>Maison en dessous de ce que permet son attrait</translation>
    </message>
    <message>
        <source>Animals cannot stand in a marsh</source>
        <translation>Les animaux ne peuvent pas se tenir dans un marais</translation>
    </message>
    <message>
        <source>The player cannot stand in a marsh</source>
        <translation>Le joueur ne peut pas se tenir dans un marais</translation>
    </message>
    <message>
        <source>Wet ground. Nothing passes and nothing can be built.</source>
        <translation>Sol détrempé. Rien n’y passe et rien ne s’y bâtit.</translation>
    </message>
    <message>
        <source>The edge of higher ground. Nothing passes and nothing can be built.</source>
        <translation>Le bord d’une hauteur. Rien n’y passe et rien ne s’y bâtit.</translation>
    </message>
    <message>
        <source>A way up a cliff. Only a road can be built on it.</source>
        <translation>Un passage dans une falaise. Seule une route peut y être bâtie.</translation>
    </message>
    <message>
        <source>Rock that holds a metal or marble. It behaves as rock does.</source>
        <translation>Roche qui renferme un métal ou du marbre. Elle se comporte comme la roche.</translation>
    </message>
    <message>
        <source>Low bushes. Animals and the player pass; nothing can be built.</source>
        <translation>Buissons bas. Les animaux et le joueur y passent&#xa0;; rien ne s’y bâtit.</translation>
    </message>
    <message>
        <source>Takes tiles out of the map, to give it another shape.</source>
        <translation>Retire des cases de la carte, pour lui donner une autre forme.</translation>
    </message>
    <message>
        <source>swamp bog reeds</source>
        <translation>marécage tourbière roseaux</translation>
    </message>
    <message>
        <source>elevation plateau crag</source>
        <translation>hauteur plateau escarpement</translation>
    </message>
    <message>
        <source>slope stairs</source>
        <translation>pente escalier</translation>
    </message>
    <message>
        <source>copper silver marble mine</source>
        <translation>cuivre argent marbre mine</translation>
    </message>
    <message>
        <source>bushes shrubs</source>
        <translation>buissons arbustes maquis</translation>
    </message>
    <message>
        <source>void outside edge</source>
        <translation>vide extérieur bord</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>falaise</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>rampe</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>minerai</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>broussailles</translation>
    </message>
    <message>
        <source>off_the_map</source>
        <translation>hors carte</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Embellissement</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>Éducation</translation>
    </message>
    <message>
        <source>Entertainment</source>
        <translation>Divertissement</translation>
    </message>
    <message>
        <source>Food and goods</source>
        <translation>Vivres et biens</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>Merged houses</source>
        <translation>Maisons fusionnées</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Temples</source>
        <translation>Temples</translation>
    </message>
    <message>
        <source>a prefect&apos;s visits</source>
        <translation>les visites d’un préfet</translation>
    </message>
    <message>
        <source>a second show at the amphitheatre</source>
        <translation>un second spectacle à l’amphithéâtre</translation>
    </message>
    <message>
        <source>a second show at the colosseum</source>
        <translation>un second spectacle au colisée</translation>
    </message>
    <message>
        <source>a trader&apos;s visits</source>
        <translation>les visites d’un marchand</translation>
    </message>
    <message>
        <source>academy</source>
        <translation>académie</translation>
    </message>
    <message>
        <source>amphitheatre</source>
        <translation>amphithéâtre</translation>
    </message>
    <message>
        <source>amphitheatre_second_show</source>
        <translation>second spectacle de l’amphithéâtre</translation>
    </message>
    <message>
        <source>amphitheatres</source>
        <translation>amphithéâtres</translation>
    </message>
    <message>
        <source>an engineer&apos;s visits</source>
        <translation>les visites d’un ingénieur</translation>
    </message>
    <message>
        <source>barbers</source>
        <translation>barbiers</translation>
    </message>
    <message>
        <source>bath_attendant</source>
        <translation>employé des thermes</translation>
    </message>
    <message>
        <source>building:academy</source>
        <translation>académie</translation>
    </message>
    <message>
        <source>building:actor_colony</source>
        <translation>école de comédiens</translation>
    </message>
    <message>
        <source>building:amphitheatre</source>
        <translation>amphithéâtre</translation>
    </message>
    <message>
        <source>building:aqueduct</source>
        <translation>aqueduc</translation>
    </message>
    <message>
        <source>building:aqueduct_arch</source>
        <translation>aqueduc sur route</translation>
    </message>
    <message>
        <source>building:barber</source>
        <translation>barbier</translation>
    </message>
    <message>
        <source>building:barracks</source>
        <translation>caserne</translation>
    </message>
    <message>
        <source>building:burning_ruin</source>
        <translation>ruine en feu</translation>
    </message>
    <message>
        <source>building:chariot_maker</source>
        <translation>charron</translation>
    </message>
    <message>
        <source>building:clay_pit</source>
        <translation>glaisière</translation>
    </message>
    <message>
        <source>building:clinic</source>
        <translation>dispensaire</translation>
    </message>
    <message>
        <source>building:colosseum</source>
        <translation>colisée</translation>
    </message>
    <message>
        <source>building:dock</source>
        <translation>quai</translation>
    </message>
    <message>
        <source>building:engineers_post</source>
        <translation>poste d’ingénieurs</translation>
    </message>
    <message>
        <source>building:fort</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>building:forum</source>
        <translation>forum</translation>
    </message>
    <message>
        <source>building:fruit_farm</source>
        <translation>verger</translation>
    </message>
    <message>
        <source>building:furniture_workshop</source>
        <translation>atelier de meubles</translation>
    </message>
    <message>
        <source>building:garden</source>
        <translation>jardin</translation>
    </message>
    <message>
        <source>building:gladiator_school</source>
        <translation>école de gladiateurs</translation>
    </message>
    <message>
        <source>building:governors_house</source>
        <translation>maison du gouverneur</translation>
    </message>
    <message>
        <source>building:governors_palace</source>
        <translation>palais du gouverneur</translation>
    </message>
    <message>
        <source>building:governors_villa</source>
        <translation>villa du gouverneur</translation>
    </message>
    <message>
        <source>building:grand_insula</source>
        <translation>insula majestueuse</translation>
    </message>
    <message>
        <source>building:grand_villa</source>
        <translation>villa majestueuse</translation>
    </message>
    <message>
        <source>building:hospital</source>
        <translation>hôpital</translation>
    </message>
    <message>
        <source>building:iron_mine</source>
        <translation>mine de fer</translation>
    </message>
    <message>
        <source>building:large_casa</source>
        <translation>grande casa</translation>
    </message>
    <message>
        <source>building:large_hovel</source>
        <translation>grande masure</translation>
    </message>
    <message>
        <source>building:large_insula</source>
        <translation>grande insula</translation>
    </message>
    <message>
        <source>building:large_palace</source>
        <translation>grand palais</translation>
    </message>
    <message>
        <source>building:large_shack</source>
        <translation>grande cabane</translation>
    </message>
    <message>
        <source>building:large_temple_ceres</source>
        <translation>grand temple de Cérès</translation>
    </message>
    <message>
        <source>building:large_temple_mars</source>
        <translation>grand temple de Mars</translation>
    </message>
    <message>
        <source>building:large_temple_mercury</source>
        <translation>grand temple de Mercure</translation>
    </message>
    <message>
        <source>building:large_temple_neptune</source>
        <translation>grand temple de Neptune</translation>
    </message>
    <message>
        <source>building:large_temple_venus</source>
        <translation>grand temple de Vénus</translation>
    </message>
    <message>
        <source>building:large_tent</source>
        <translation>grande tente</translation>
    </message>
    <message>
        <source>building:large_villa</source>
        <translation>grande villa</translation>
    </message>
    <message>
        <source>building:library</source>
        <translation>bibliothèque</translation>
    </message>
    <message>
        <source>building:lion_house</source>
        <translation>ménagerie</translation>
    </message>
    <message>
        <source>building:luxury_palace</source>
        <translation>palais luxueux</translation>
    </message>
    <message>
        <source>building:marble_quarry</source>
        <translation>carrière de marbre</translation>
    </message>
    <message>
        <source>building:market</source>
        <translation>marché</translation>
    </message>
    <message>
        <source>building:medium_insula</source>
        <translation>insula moyenne</translation>
    </message>
    <message>
        <source>building:medium_palace</source>
        <translation>palais moyen</translation>
    </message>
    <message>
        <source>building:medium_statue</source>
        <translation>statue moyenne</translation>
    </message>
    <message>
        <source>building:medium_villa</source>
        <translation>villa moyenne</translation>
    </message>
    <message>
        <source>building:merged_large_casa</source>
        <translation>grande casa fusionnée</translation>
    </message>
    <message>
        <source>building:merged_large_hovel</source>
        <translation>grande masure fusionnée</translation>
    </message>
    <message>
        <source>building:merged_large_shack</source>
        <translation>grande cabane fusionnée</translation>
    </message>
    <message>
        <source>building:merged_large_tent</source>
        <translation>grande tente fusionnée</translation>
    </message>
    <message>
        <source>building:merged_medium_insula</source>
        <translation>insula moyenne fusionnée</translation>
    </message>
    <message>
        <source>building:merged_small_casa</source>
        <translation>petite casa fusionnée</translation>
    </message>
    <message>
        <source>building:merged_small_hovel</source>
        <translation>petite masure fusionnée</translation>
    </message>
    <message>
        <source>building:merged_small_insula</source>
        <translation>petite insula fusionnée</translation>
    </message>
    <message>
        <source>building:merged_small_shack</source>
        <translation>petite cabane fusionnée</translation>
    </message>
    <message>
        <source>building:merged_small_tent</source>
        <translation>petite tente fusionnée</translation>
    </message>
    <message>
        <source>building:military_academy</source>
        <translation>académie militaire</translation>
    </message>
    <message>
        <source>building:mission_post</source>
        <translation>mission</translation>
    </message>
    <message>
        <source>building:native_field</source>
        <translation>champ indigène</translation>
    </message>
    <message>
        <source>building:native_hut</source>
        <translation>hutte indigène</translation>
    </message>
    <message>
        <source>building:native_meeting_hut</source>
        <translation>hutte d’assemblée</translation>
    </message>
    <message>
        <source>building:oil_workshop</source>
        <translation>huilerie</translation>
    </message>
    <message>
        <source>building:olive_farm</source>
        <translation>oliveraie</translation>
    </message>
    <message>
        <source>building:oracle</source>
        <translation>oracle</translation>
    </message>
    <message>
        <source>building:parade_ground</source>
        <translation>place d’armes</translation>
    </message>
    <message>
        <source>building:pig_farm</source>
        <translation>porcherie</translation>
    </message>
    <message>
        <source>building:pottery_workshop</source>
        <translation>atelier de poterie</translation>
    </message>
    <message>
        <source>building:prefecture</source>
        <translation>préfecture</translation>
    </message>
    <message>
        <source>building:reservoir</source>
        <translation>réservoir</translation>
    </message>
    <message>
        <source>building:rubble</source>
        <translation>décombres</translation>
    </message>
    <message>
        <source>building:school</source>
        <translation>école</translation>
    </message>
    <message>
        <source>building:senate</source>
        <translation>sénat</translation>
    </message>
    <message>
        <source>building:shipyard</source>
        <translation>chantier naval</translation>
    </message>
    <message>
        <source>building:small_casa</source>
        <translation>petite casa</translation>
    </message>
    <message>
        <source>building:small_hovel</source>
        <translation>petite masure</translation>
    </message>
    <message>
        <source>building:small_insula</source>
        <translation>petite insula</translation>
    </message>
    <message>
        <source>building:small_palace</source>
        <translation>petit palais</translation>
    </message>
    <message>
        <source>building:small_shack</source>
        <translation>petite cabane</translation>
    </message>
    <message>
        <source>building:small_statue</source>
        <translation>petite statue</translation>
    </message>
    <message>
        <source>building:small_temple_ceres</source>
        <translation>petit temple de Cérès</translation>
    </message>
    <message>
        <source>building:small_temple_mars</source>
        <translation>petit temple de Mars</translation>
    </message>
    <message>
        <source>building:small_temple_mercury</source>
        <translation>petit temple de Mercure</translation>
    </message>
    <message>
        <source>building:small_temple_neptune</source>
        <translation>petit temple de Neptune</translation>
    </message>
    <message>
        <source>building:small_temple_venus</source>
        <translation>petit temple de Vénus</translation>
    </message>
    <message>
        <source>building:small_tent</source>
        <translation>petite tente</translation>
    </message>
    <message>
        <source>building:small_villa</source>
        <translation>petite villa</translation>
    </message>
    <message>
        <source>building:timber_yard</source>
        <translation>scierie</translation>
    </message>
    <message>
        <source>building:triumphal_arch</source>
        <translation>arc de triomphe</translation>
    </message>
    <message>
        <source>building:vegetable_farm</source>
        <translation>ferme maraîchère</translation>
    </message>
    <message>
        <source>building:vine_farm</source>
        <translation>vignoble</translation>
    </message>
    <message>
        <source>building:warehouse</source>
        <translation>entrepôt</translation>
    </message>
    <message>
        <source>building:weapons_workshop</source>
        <translation>armurerie</translation>
    </message>
    <message>
        <source>building:well</source>
        <translation>puits</translation>
    </message>
    <message>
        <source>building:wharf</source>
        <translation>pêcherie</translation>
    </message>
    <message>
        <source>building:wine_workshop</source>
        <translation>chai</translation>
    </message>
    <message>
        <source>ceres</source>
        <translation>Cérès</translation>
    </message>
    <message>
        <source>charioteer</source>
        <translation>aurige</translation>
    </message>
    <message>
        <source>child</source>
        <translation>écolier</translation>
    </message>
    <message>
        <source>clinic</source>
        <translation>dispensaire</translation>
    </message>
    <message>
        <source>clinics</source>
        <translation>dispensaires</translation>
    </message>
    <message>
        <source>colosseum</source>
        <translation>colisée</translation>
    </message>
    <message>
        <source>colosseum_second_show</source>
        <translation>second spectacle du colisée</translation>
    </message>
    <message>
        <source>colosseums</source>
        <translation>colisées</translation>
    </message>
    <message>
        <source>doctor</source>
        <translation>médecin</translation>
    </message>
    <message>
        <source>engineer</source>
        <translation>ingénieur</translation>
    </message>
    <message>
        <source>engineer&apos;s posts</source>
        <translation>postes d’ingénieurs</translation>
    </message>
    <message>
        <source>gladiator</source>
        <translation>gladiateur</translation>
    </message>
    <message>
        <source>hippodrome</source>
        <translation>hippodrome</translation>
    </message>
    <message>
        <source>hippodromes</source>
        <translation>hippodromes</translation>
    </message>
    <message>
        <source>hospital</source>
        <translation>hôpital</translation>
    </message>
    <message>
        <source>hospitals</source>
        <translation>hôpitaux</translation>
    </message>
    <message>
        <source>labour</source>
        <translation>main-d’œuvre</translation>
    </message>
    <message>
        <source>labour_seeker</source>
        <translation>recruteur</translation>
    </message>
    <message>
        <source>librarian</source>
        <translation>bibliothécaire</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>bibliothèques</translation>
    </message>
    <message>
        <source>lion_tamer</source>
        <translation>dompteur</translation>
    </message>
    <message>
        <source>loses its academy</source>
        <translation>perd l’académie</translation>
    </message>
    <message>
        <source>loses its amphitheatre</source>
        <translation>perd l’amphithéâtre</translation>
    </message>
    <message>
        <source>loses its barber</source>
        <translation>perd le barbier</translation>
    </message>
    <message>
        <source>loses its baths</source>
        <translation>perd les thermes</translation>
    </message>
    <message>
        <source>loses its clinic</source>
        <translation>perd le dispensaire</translation>
    </message>
    <message>
        <source>loses its colosseum</source>
        <translation>perd le colisée</translation>
    </message>
    <message>
        <source>loses its hippodrome</source>
        <translation>perd l’hippodrome</translation>
    </message>
    <message>
        <source>loses its hospital</source>
        <translation>perd l’hôpital</translation>
    </message>
    <message>
        <source>loses its labour</source>
        <translation>perd la main-d’œuvre</translation>
    </message>
    <message>
        <source>loses its library</source>
        <translation>perd la bibliothèque</translation>
    </message>
    <message>
        <source>loses its school</source>
        <translation>perd l’école</translation>
    </message>
    <message>
        <source>loses its tax</source>
        <translation>perd l’impôt</translation>
    </message>
    <message>
        <source>loses its theatre</source>
        <translation>perd le théâtre</translation>
    </message>
    <message>
        <source>market</source>
        <translation>marché</translation>
    </message>
    <message>
        <source>markets</source>
        <translation>marchés</translation>
    </message>
    <message>
        <source>mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>mercury</source>
        <translation>Mercure</translation>
    </message>
    <message>
        <source>missionary</source>
        <translation>missionnaire</translation>
    </message>
    <message>
        <source>neptune</source>
        <translation>Neptune</translation>
    </message>
    <message>
        <source>patrician</source>
        <translation>patricien</translation>
    </message>
    <message>
        <source>prefect</source>
        <translation>préfet</translation>
    </message>
    <message>
        <source>prefectures</source>
        <translation>préfectures</translation>
    </message>
    <message>
        <source>priest</source>
        <translation>prêtre</translation>
    </message>
    <message>
        <source>priest_of_ceres</source>
        <translation>prêtre de Cérès</translation>
    </message>
    <message>
        <source>priest_of_mars</source>
        <translation>prêtre de Mars</translation>
    </message>
    <message>
        <source>priest_of_mercury</source>
        <translation>prêtre de Mercure</translation>
    </message>
    <message>
        <source>priest_of_neptune</source>
        <translation>prêtre de Neptune</translation>
    </message>
    <message>
        <source>priest_of_venus</source>
        <translation>prêtre de Vénus</translation>
    </message>
    <message>
        <source>roman-town</source>
        <translation>ville romaine</translation>
    </message>
    <message>
        <source>school</source>
        <translation>école</translation>
    </message>
    <message>
        <source>schools</source>
        <translation>écoles</translation>
    </message>
    <message>
        <source>surgeon</source>
        <translation>chirurgien</translation>
    </message>
    <message>
        <source>tax</source>
        <translation>impôt</translation>
    </message>
    <message>
        <source>tax_collector</source>
        <translation>percepteur</translation>
    </message>
    <message>
        <source>teacher</source>
        <translation>professeur</translation>
    </message>
    <message>
        <source>the academy</source>
        <translation>l’académie</translation>
    </message>
    <message>
        <source>the actor colony</source>
        <translation>l’école de comédiens</translation>
    </message>
    <message>
        <source>the amphitheatre</source>
        <translation>l’amphithéâtre</translation>
    </message>
    <message>
        <source>the aqueduct</source>
        <translation>l’aqueduc</translation>
    </message>
    <message>
        <source>the aqueduct over a road</source>
        <translation>l’aqueduc sur route</translation>
    </message>
    <message>
        <source>the barber</source>
        <translation>le barbier</translation>
    </message>
    <message>
        <source>the barracks</source>
        <translation>la caserne</translation>
    </message>
    <message>
        <source>the bath attendant</source>
        <translation>l’employé des thermes</translation>
    </message>
    <message>
        <source>the burning ruin</source>
        <translation>la ruine en feu</translation>
    </message>
    <message>
        <source>the chariot maker</source>
        <translation>le charron</translation>
    </message>
    <message>
        <source>the charioteer</source>
        <translation>l’aurige</translation>
    </message>
    <message>
        <source>the child</source>
        <translation>l’écolier</translation>
    </message>
    <message>
        <source>the clay pit</source>
        <translation>la glaisière</translation>
    </message>
    <message>
        <source>the clinic</source>
        <translation>le dispensaire</translation>
    </message>
    <message>
        <source>the colosseum</source>
        <translation>le colisée</translation>
    </message>
    <message>
        <source>the dock</source>
        <translation>le quai</translation>
    </message>
    <message>
        <source>the doctor</source>
        <translation>le médecin</translation>
    </message>
    <message>
        <source>the engineer</source>
        <translation>l’ingénieur</translation>
    </message>
    <message>
        <source>the engineer&apos;s post</source>
        <translation>le poste d’ingénieurs</translation>
    </message>
    <message>
        <source>the fort</source>
        <translation>le fort</translation>
    </message>
    <message>
        <source>the forum</source>
        <translation>le forum</translation>
    </message>
    <message>
        <source>the fruit farm</source>
        <translation>le verger</translation>
    </message>
    <message>
        <source>the furniture workshop</source>
        <translation>l’atelier de meubles</translation>
    </message>
    <message>
        <source>the garden</source>
        <translation>le jardin</translation>
    </message>
    <message>
        <source>the gladiator</source>
        <translation>le gladiateur</translation>
    </message>
    <message>
        <source>the gladiator school</source>
        <translation>l’école de gladiateurs</translation>
    </message>
    <message>
        <source>the governor&apos;s house</source>
        <translation>la maison du gouverneur</translation>
    </message>
    <message>
        <source>the governor&apos;s palace</source>
        <translation>le palais du gouverneur</translation>
    </message>
    <message>
        <source>the governor&apos;s villa</source>
        <translation>la villa du gouverneur</translation>
    </message>
    <message>
        <source>the grand insula</source>
        <translation>l’insula majestueuse</translation>
    </message>
    <message>
        <source>the grand villa</source>
        <translation>la villa majestueuse</translation>
    </message>
    <message>
        <source>the hippodrome</source>
        <translation>l’hippodrome</translation>
    </message>
    <message>
        <source>the hospital</source>
        <translation>l’hôpital</translation>
    </message>
    <message>
        <source>the iron mine</source>
        <translation>la mine de fer</translation>
    </message>
    <message>
        <source>the labour seeker</source>
        <translation>le recruteur</translation>
    </message>
    <message>
        <source>the large casa</source>
        <translation>la grande casa</translation>
    </message>
    <message>
        <source>the large hovel</source>
        <translation>la grande masure</translation>
    </message>
    <message>
        <source>the large insula</source>
        <translation>la grande insula</translation>
    </message>
    <message>
        <source>the large palace</source>
        <translation>le grand palais</translation>
    </message>
    <message>
        <source>the large shack</source>
        <translation>la grande cabane</translation>
    </message>
    <message>
        <source>the large statue</source>
        <translation>la grande statue</translation>
    </message>
    <message>
        <source>the large temple of Ceres</source>
        <translation>le grand temple de Cérès</translation>
    </message>
    <message>
        <source>the large temple of Mars</source>
        <translation>le grand temple de Mars</translation>
    </message>
    <message>
        <source>the large temple of Mercury</source>
        <translation>le grand temple de Mercure</translation>
    </message>
    <message>
        <source>the large temple of Neptune</source>
        <translation>le grand temple de Neptune</translation>
    </message>
    <message>
        <source>the large temple of Venus</source>
        <translation>le grand temple de Vénus</translation>
    </message>
    <message>
        <source>the large tent</source>
        <translation>la grande tente</translation>
    </message>
    <message>
        <source>the large villa</source>
        <translation>la grande villa</translation>
    </message>
    <message>
        <source>the librarian</source>
        <translation>le bibliothécaire</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>la bibliothèque</translation>
    </message>
    <message>
        <source>the lion house</source>
        <translation>la ménagerie</translation>
    </message>
    <message>
        <source>the lion tamer</source>
        <translation>le dompteur</translation>
    </message>
    <message>
        <source>the luxury palace</source>
        <translation>le palais luxueux</translation>
    </message>
    <message>
        <source>the marble quarry</source>
        <translation>la carrière de marbre</translation>
    </message>
    <message>
        <source>the market</source>
        <translation>le marché</translation>
    </message>
    <message>
        <source>the medium insula</source>
        <translation>l’insula moyenne</translation>
    </message>
    <message>
        <source>the medium palace</source>
        <translation>le palais moyen</translation>
    </message>
    <message>
        <source>the medium statue</source>
        <translation>la statue moyenne</translation>
    </message>
    <message>
        <source>the medium villa</source>
        <translation>la villa moyenne</translation>
    </message>
    <message>
        <source>the merged large casa</source>
        <translation>la grande casa fusionnée</translation>
    </message>
    <message>
        <source>the merged large hovel</source>
        <translation>la grande masure fusionnée</translation>
    </message>
    <message>
        <source>the merged large shack</source>
        <translation>la grande cabane fusionnée</translation>
    </message>
    <message>
        <source>the merged large tent</source>
        <translation>la grande tente fusionnée</translation>
    </message>
    <message>
        <source>the merged medium insula</source>
        <translation>l’insula moyenne fusionnée</translation>
    </message>
    <message>
        <source>the merged small casa</source>
        <translation>la petite casa fusionnée</translation>
    </message>
    <message>
        <source>the merged small hovel</source>
        <translation>la petite masure fusionnée</translation>
    </message>
    <message>
        <source>the merged small insula</source>
        <translation>la petite insula fusionnée</translation>
    </message>
    <message>
        <source>the merged small shack</source>
        <translation>la petite cabane fusionnée</translation>
    </message>
    <message>
        <source>the merged small tent</source>
        <translation>la petite tente fusionnée</translation>
    </message>
    <message>
        <source>the military academy</source>
        <translation>l’académie militaire</translation>
    </message>
    <message>
        <source>the mission post</source>
        <translation>la mission</translation>
    </message>
    <message>
        <source>the missionary</source>
        <translation>le missionnaire</translation>
    </message>
    <message>
        <source>the native field</source>
        <translation>le champ indigène</translation>
    </message>
    <message>
        <source>the native hut</source>
        <translation>la hutte indigène</translation>
    </message>
    <message>
        <source>the native meeting hut</source>
        <translation>la hutte d’assemblée</translation>
    </message>
    <message>
        <source>the oil workshop</source>
        <translation>l’huilerie</translation>
    </message>
    <message>
        <source>the olive farm</source>
        <translation>l’oliveraie</translation>
    </message>
    <message>
        <source>the oracle</source>
        <translation>l’oracle</translation>
    </message>
    <message>
        <source>the parade ground</source>
        <translation>la place d’armes</translation>
    </message>
    <message>
        <source>the patrician</source>
        <translation>le patricien</translation>
    </message>
    <message>
        <source>the pig farm</source>
        <translation>la porcherie</translation>
    </message>
    <message>
        <source>the pottery workshop</source>
        <translation>l’atelier de poterie</translation>
    </message>
    <message>
        <source>the prefect</source>
        <translation>le préfet</translation>
    </message>
    <message>
        <source>the prefecture</source>
        <translation>la préfecture</translation>
    </message>
    <message>
        <source>the priest</source>
        <translation>le prêtre</translation>
    </message>
    <message>
        <source>the reservoir</source>
        <translation>le réservoir</translation>
    </message>
    <message>
        <source>the rubble</source>
        <translation>les décombres</translation>
    </message>
    <message>
        <source>the school</source>
        <translation>l’école</translation>
    </message>
    <message>
        <source>the senate</source>
        <translation>le sénat</translation>
    </message>
    <message>
        <source>the shipyard</source>
        <translation>le chantier naval</translation>
    </message>
    <message>
        <source>the small casa</source>
        <translation>la petite casa</translation>
    </message>
    <message>
        <source>the small hovel</source>
        <translation>la petite masure</translation>
    </message>
    <message>
        <source>the small insula</source>
        <translation>la petite insula</translation>
    </message>
    <message>
        <source>the small palace</source>
        <translation>le petit palais</translation>
    </message>
    <message>
        <source>the small shack</source>
        <translation>la petite cabane</translation>
    </message>
    <message>
        <source>the small statue</source>
        <translation>la petite statue</translation>
    </message>
    <message>
        <source>the small temple of Ceres</source>
        <translation>le petit temple de Cérès</translation>
    </message>
    <message>
        <source>the small temple of Mars</source>
        <translation>le petit temple de Mars</translation>
    </message>
    <message>
        <source>the small temple of Mercury</source>
        <translation>le petit temple de Mercure</translation>
    </message>
    <message>
        <source>the small temple of Neptune</source>
        <translation>le petit temple de Neptune</translation>
    </message>
    <message>
        <source>the small temple of Venus</source>
        <translation>le petit temple de Vénus</translation>
    </message>
    <message>
        <source>the small tent</source>
        <translation>la petite tente</translation>
    </message>
    <message>
        <source>the small villa</source>
        <translation>la petite villa</translation>
    </message>
    <message>
        <source>the surgeon</source>
        <translation>le chirurgien</translation>
    </message>
    <message>
        <source>the tax collector</source>
        <translation>le percepteur</translation>
    </message>
    <message>
        <source>the teacher</source>
        <translation>le professeur</translation>
    </message>
    <message>
        <source>the timber yard</source>
        <translation>la scierie</translation>
    </message>
    <message>
        <source>the trader</source>
        <translation>le marchand</translation>
    </message>
    <message>
        <source>the triumphal arch</source>
        <translation>l’arc de triomphe</translation>
    </message>
    <message>
        <source>the vegetable farm</source>
        <translation>la ferme maraîchère</translation>
    </message>
    <message>
        <source>the vine farm</source>
        <translation>le vignoble</translation>
    </message>
    <message>
        <source>the warehouse</source>
        <translation>l’entrepôt</translation>
    </message>
    <message>
        <source>the weapons workshop</source>
        <translation>l’armurerie</translation>
    </message>
    <message>
        <source>the well</source>
        <translation>le puits</translation>
    </message>
    <message>
        <source>the wharf</source>
        <translation>la pêcherie</translation>
    </message>
    <message>
        <source>the wine workshop</source>
        <translation>le chai</translation>
    </message>
    <message>
        <source>theatre</source>
        <translation>théâtre</translation>
    </message>
    <message>
        <source>trader</source>
        <translation>marchand</translation>
    </message>
    <message>
        <source>venus</source>
        <translation>Vénus</translation>
    </message>
    <message>
        <source>a priest of Ceres</source>
        <translation>un prêtre de Cérès</translation>
    </message>
    <message>
        <source>a priest of Mars</source>
        <translation>un prêtre de Mars</translation>
    </message>
    <message>
        <source>a priest of Mercury</source>
        <translation>un prêtre de Mercure</translation>
    </message>
    <message>
        <source>a priest of Neptune</source>
        <translation>un prêtre de Neptune</translation>
    </message>
    <message>
        <source>a priest of Venus</source>
        <translation>un prêtre de Vénus</translation>
    </message>
    <message>
        <source>academies</source>
        <translation>académies</translation>
    </message>
    <message>
        <source>large temples of Ceres</source>
        <translation>grands temples de Cérès</translation>
    </message>
    <message>
        <source>large temples of Mars</source>
        <translation>grands temples de Mars</translation>
    </message>
    <message>
        <source>large temples of Mercury</source>
        <translation>grands temples de Mercure</translation>
    </message>
    <message>
        <source>large temples of Neptune</source>
        <translation>grands temples de Neptune</translation>
    </message>
    <message>
        <source>large temples of Venus</source>
        <translation>grands temples de Vénus</translation>
    </message>
    <message>
        <source>loses a prefect&apos;s visits</source>
        <translation>perd les visites d’un préfet</translation>
    </message>
    <message>
        <source>loses a priest of Ceres</source>
        <translation>perd un prêtre de Cérès</translation>
    </message>
    <message>
        <source>loses a priest of Mars</source>
        <translation>perd un prêtre de Mars</translation>
    </message>
    <message>
        <source>loses a priest of Mercury</source>
        <translation>perd un prêtre de Mercure</translation>
    </message>
    <message>
        <source>loses a priest of Neptune</source>
        <translation>perd un prêtre de Neptune</translation>
    </message>
    <message>
        <source>loses a priest of Venus</source>
        <translation>perd un prêtre de Vénus</translation>
    </message>
    <message>
        <source>loses a second show at the amphitheatre</source>
        <translation>perd un second spectacle à l’amphithéâtre</translation>
    </message>
    <message>
        <source>loses a second show at the colosseum</source>
        <translation>perd un second spectacle au colisée</translation>
    </message>
    <message>
        <source>loses a trader&apos;s visits</source>
        <translation>perd les visites d’un marchand</translation>
    </message>
    <message>
        <source>loses an engineer&apos;s visits</source>
        <translation>perd les visites d’un ingénieur</translation>
    </message>
    <message>
        <source>small temples of Ceres</source>
        <translation>petits temples de Cérès</translation>
    </message>
    <message>
        <source>small temples of Mars</source>
        <translation>petits temples de Mars</translation>
    </message>
    <message>
        <source>small temples of Mercury</source>
        <translation>petits temples de Mercure</translation>
    </message>
    <message>
        <source>small temples of Neptune</source>
        <translation>petits temples de Neptune</translation>
    </message>
    <message>
        <source>small temples of Venus</source>
        <translation>petits temples de Vénus</translation>
    </message>
    <message numerus="yes">
        <source>Confirmed on %n seed(s) that the search did not use.</source>
        <translation>
            <numerusform>Confirmé sur %n graine que la recherche n’a pas utilisée.</numerusform>
            <numerusform>Confirmé sur %n graines que la recherche n’a pas utilisées.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a layout for the rules &quot;%1&quot;</source>
        <translation>ce plan suit les règles «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A city from the game&apos;s file cannot be resized</source>
        <translation>Une cité issue d’un fichier du jeu ne peut pas être redimensionnée</translation>
    </message>
    <message>
        <source>The currents have not begun</source>
        <translation>Les courants n’ont pas commencé</translation>
    </message>
    <message>
        <source>The currents have run out</source>
        <translation>Les courants sont épuisés</translation>
    </message>
    <message>
        <source>The currents have a gap of over 24 h</source>
        <translation>Les courants ont une lacune de plus de 24 h</translation>
    </message>
    <message>
        <source>The place is outside the currents&apos; area</source>
        <translation>Ce lieu est hors de la zone des courants</translation>
    </message>
    <message>
        <source>The currents have no value there</source>
        <translation>Les courants n’ont pas de valeur à cet endroit</translation>
    </message>
    <message>
        <source>Place a start or a boat first</source>
        <translation>Placez d’abord un départ ou un bateau</translation>
    </message>
    <message>
        <source>has no route. %1</source>
        <translation>n’a pas de route. %1</translation>
    </message>
    <message>
        <source>Let the router steer %1</source>
        <translation>Confier %1 au routeur</translation>
    </message>
    <message>
        <source>they are over the limit of %1 nodes in all</source>
        <translation>ils dépassent la limite de %1 nœuds de grille en tout</translation>
    </message>
    <message>
        <source>the current of %1 lacks its %2 component: the file may be cut off</source>
        <translation>il manque au courant de %1 sa composante %2&#xa0;: le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>it has only maxima, averages or spreads of them</source>
        <translation>il n’en a que des maxima, des moyennes ou des dispersions</translation>
    </message>
    <message>
        <source>they are all more than %1 m down</source>
        <translation>ils sont tous à plus de %1 m de profondeur</translation>
    </message>
    <message>
        <source>the file holds no wind, and its currents cannot be read: %1</source>
        <translation>le fichier ne contient pas de vent, et ses courants sont illisibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: its wind is left out: %2</source>
        <translation>%1&#xa0;: son vent est écarté&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: its currents are left out: %2</source>
        <translation>%1&#xa0;: ses courants sont écartés&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: the ensemble is over %2 nodes in all, so its last members are left out</source>
        <translation>%1&#xa0;: l’ensemble dépasse %2 nœuds de grille en tout, ses derniers membres sont donc écartés</translation>
    </message>
    <message>
        <source>damaged: its grid is not on a globe of the Earth&apos;s size</source>
        <translation>endommagé&#xa0;: sa grille n’est pas sur un globe de la taille de la Terre</translation>
    </message>
    <message>
        <source>damaged: its grid has no spacing, or starts off the Earth</source>
        <translation>endommagé&#xa0;: sa grille n’a pas de pas, ou commence hors de la Terre</translation>
    </message>
    <message>
        <source>its Lambert grid is bipolar, which is not read</source>
        <translation>sa grille de Lambert est bipolaire, ce qui n’est pas lu</translation>
    </message>
    <message>
        <source>damaged: no cone cuts the Earth at latitudes %1 and %2</source>
        <translation>endommagé&#xa0;: aucun cône ne coupe la Terre aux latitudes %1 et %2</translation>
    </message>
    <message>
        <source>its grid is turned by %1°, which is not read</source>
        <translation>sa grille est tournée de %1°, ce qui n’est pas lu</translation>
    </message>
    <message>
        <source>damaged: its rows are not on Gaussian latitudes</source>
        <translation>endommagé&#xa0;: ses lignes ne sont pas sur des latitudes de Gauss</translation>
    </message>
    <message>
        <source>its grid is of type &quot;%1&quot;, and only latitude-longitude, rotated, Gaussian, Lambert conformal, polar stereographic and Mercator grids are read</source>
        <translation>sa grille est de type «&#xa0;%1&#xa0;», et seules sont lues les grilles en latitude et longitude, à pôle déplacé, de Gauss, de Lambert conforme, stéréographiques polaires et de Mercator</translation>
    </message>
    <message>
        <source>Route for a pl&amp;otter, as GPX…</source>
        <translation>R&amp;oute pour un traceur, en GPX…</translation>
    </message>
    <message>
        <source>The selected &amp;boat&apos;s track as GPX…</source>
        <translation>Trace du &amp;bateau sélectionné en GPX…</translation>
    </message>
    <message>
        <source>The selected boat&apos;s track as &amp;CSV…</source>
        <translation>Trace du bateau &amp;sélectionné en CSV…</translation>
    </message>
    <message>
        <source>%1 has flags that contradict each other</source>
        <translation>%1 contient des indicateurs qui se contredisent</translation>
    </message>
    <message>
        <source>wpformat has unknown flags (%1), which are ignored</source>
        <translation>wpformat contient des indicateurs inconnus (%1), qui sont ignorés</translation>
    </message>
    <message>
        <source>the ice gate&apos;s ends differ in latitude, so it follows the first one&apos;s parallel</source>
        <translation>les extrémités de la porte des glaces n’ont pas la même latitude&#xa0;: elle suit le parallèle de la première</translation>
    </message>
    <message>
        <source>expected an object or a list</source>
        <translation>un objet ou une liste est attendu</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>un objet est attendu</translation>
    </message>
    <message>
        <source>two waypoints have the number %1</source>
        <translation>deux waypoints portent le numéro %1</translation>
    </message>
    <message>
        <source>the file has no deptime, so the race starts at %1</source>
        <translation>le fichier n’a pas de deptime&#xa0;: la course part à %1</translation>
    </message>
    <message>
        <source>the file has no vacfreq, so boats move every %1 s</source>
        <translation>le fichier n’a pas de vacfreq&#xa0;: les bateaux avancent toutes les %1 s</translation>
    </message>
    <message>
        <source>the file has no coastpenalty, so a grounding costs %1 s</source>
        <translation>le fichier n’a pas de coastpenalty&#xa0;: un échouement coûte %1 s</translation>
    </message>
    <message>
        <source>the polar &quot;%1&quot; is not in the file, so the built-in &quot;%2&quot; stands in for it</source>
        <translation>la polaire «&#xa0;%1&#xa0;» n’est pas dans le fichier&#xa0;: la polaire intégrée «&#xa0;%2&#xa0;» la remplace</translation>
    </message>
    <message>
        <source>the file names no polar, so the built-in &quot;%1&quot; is used</source>
        <translation>le fichier ne nomme aucune polaire&#xa0;: la polaire intégrée «&#xa0;%1&#xa0;» est utilisée</translation>
    </message>
    <message>
        <source>the file has no forecast, so a steady wind of %1 kn from %2° stands in for one</source>
        <translation>le fichier n’a pas de prévision&#xa0;: un vent constant de %1 nd venant du %2° en tient lieu</translation>
    </message>
    <message>
        <source>the file has no waypoints, so the race has no finish</source>
        <translation>le fichier n’a pas de waypoints&#xa0;: la course n’a pas d’arrivée</translation>
    </message>
    <message>
        <source>the race&apos;s instructions are not read: draw any exclusion zones that they give</source>
        <translation>les instructions de course ne sont pas lues&#xa0;: tracez les zones d’exclusion qu’elles indiquent</translation>
    </message>
    <message>
        <source>a VLM race</source>
        <translation>une course VLM</translation>
    </message>
    <message>
        <source>%1 routed pilots are over the limit of %2</source>
        <translation>%1 pilotes routés dépassent la limite de %2</translation>
    </message>
    <message>
        <source>the forecast&apos;s first file belongs under &quot;file&quot;</source>
        <translation>le premier fichier de la prévision va sous «&#xa0;file&#xa0;»</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Routé</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>routé</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>best</source>
        <translation>meilleure</translation>
    </message>
    <message>
        <source>Change routing</source>
        <translation>Modifier le routage</translation>
    </message>
    <message>
        <source>Route boat</source>
        <translation>Router le bateau</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not end in a gate&apos;s number</source>
        <translation>«&#xa0;%1&#xa0;» ne se termine pas par un numéro de porte</translation>
    </message>
    <message>
        <source>the file holds no wind, only currents</source>
        <translation>le fichier ne contient pas de vent, seulement des courants</translation>
    </message>
    <message>
        <source>the file holds no currents</source>
        <translation>le fichier ne contient pas de courants</translation>
    </message>
    <message>
        <source>%1 is joined to the forecast of %2. Where both have wind, the finest grid is used, and then the newest run</source>
        <translation>%1 est joint à la prévision de %2. Là où les deux ont du vent, la grille la plus fine est utilisée, puis le run le plus récent</translation>
    </message>
    <message>
        <source>%1 takes the place of %2, which was not in use</source>
        <translation>%1 remplace %2, qui n’était pas utilisé</translation>
    </message>
    <message>
        <source>The race now starts at %1, when %2 begins</source>
        <translation>La course part maintenant à %1, au début de %2</translation>
    </message>
    <message>
        <source>The search reached its limit before %1: try a longer update, or add a gate on the way</source>
        <translation>La recherche a atteint sa limite avant %1&#xa0;: allongez la vacation, ou ajoutez une porte en chemin</translation>
    </message>
    <message>
        <source>The race has no finish: lay a gate</source>
        <translation>La course n’a pas d’arrivée&#xa0;: placez une porte</translation>
    </message>
    <message>
        <source>The boat is on land</source>
        <translation>Le bateau est à terre</translation>
    </message>
    <message>
        <source>The boat is no longer racing</source>
        <translation>Le bateau n’est plus en course</translation>
    </message>
    <message>
        <source>The boat&apos;s polar holds no speeds</source>
        <translation>La polaire du bateau ne contient aucune vitesse</translation>
    </message>
    <message>
        <source>%1 gates to pass are over the router&apos;s limit of %2</source>
        <translation>%1 portes à franchir dépassent la limite du routeur, qui est de %2</translation>
    </message>
    <message>
        <source>No way to %1 keeps %2 off the shore</source>
        <translation>Aucun passage vers %1 ne reste à %2 de la côte</translation>
    </message>
    <message>
        <source>An exclusion zone closes the way to %1</source>
        <translation>Une zone d’exclusion ferme le passage vers %1</translation>
    </message>
    <message>
        <source>%1 cannot be crossed the right way</source>
        <translation>Impossible de franchir %1 dans le bon sens</translation>
    </message>
    <message>
        <source>Every way to %1 meets more wind than the limits allow</source>
        <translation>Toute route vers %1 rencontre plus de vent que les limites n’en permettent</translation>
    </message>
    <message>
        <source>The boat is outside the forecast&apos;s area</source>
        <translation>Le bateau est hors de la zone de la prévision</translation>
    </message>
    <message>
        <source>%1 is outside the forecast&apos;s area</source>
        <translation>%1 est hors de la zone de la prévision</translation>
    </message>
    <message>
        <source>The forecast ends at %1 UTC, before the boat can reach %2</source>
        <translation>La prévision s’arrête le %1 UTC, avant que le bateau puisse atteindre %2</translation>
    </message>
    <message>
        <source>The way to %1 leaves the forecast&apos;s area</source>
        <translation>Le passage vers %1 sort de la zone de la prévision</translation>
    </message>
    <message>
        <source>The current is too strong for the boat to reach %1</source>
        <translation>Le courant est trop fort pour que le bateau atteigne %1</translation>
    </message>
    <message>
        <source>There is too little wind to reach %1</source>
        <translation>Il y a trop peu de vent pour atteindre %1</translation>
    </message>
    <message>
        <source>The engine stops the boat on the way that was found: try the exact coast rule, or a margin</source>
        <translation>Le moteur arrête le bateau sur la route trouvée&#xa0;: essayez la règle de côte exacte, ou une marge</translation>
    </message>
    <message>
        <source>The route needs %1 orders, and a boat can have %2</source>
        <translation>La route demande %1 ordres, et un bateau peut en avoir %2</translation>
    </message>
    <message>
        <source>Route a boat</source>
        <translation>Router un bateau</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>Courants</translation>
    </message>
    <message>
        <source>Click, or drag from buoy to buoy</source>
        <translation>Cliquez, ou glissez d’une bouée à l’autre</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Après %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Click, or drag from buoy to buoy. The last gate is the finish</source>
        <translation>Cliquez, ou glissez d’une bouée à l’autre. La dernière porte est l’arrivée</translation>
    </message>
    <message>
        <source>Six boats, one in each pilot mode. The router steers the last</source>
        <translation>Six bateaux, un par mode de pilotage. Le routeur barre le dernier</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Étale</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>The arrows point where the water flows to</source>
        <translation>Les flèches indiquent où porte le courant</translation>
    </message>
    <message>
        <source>%1 · Current %2 kn towards %3°</source>
        <translation>%1 · Courant de %2 nd portant au %3°</translation>
    </message>
    <message>
        <source>%1 · No data on the current</source>
        <translation>%1 · Pas de données sur le courant</translation>
    </message>
    <message>
        <source>A tack costs</source>
        <translation>Un virement coûte</translation>
    </message>
    <message>
        <source>How long a boat makes no way after it. In VLM it is free</source>
        <translation>Le temps pendant lequel le bateau n’avance plus ensuite. Dans VLM, c’est gratuit</translation>
    </message>
    <message>
        <source>A gybe costs</source>
        <translation>Un empannage coûte</translation>
    </message>
    <message>
        <source>Share of the polar</source>
        <translation>Part de la polaire</translation>
    </message>
    <message>
        <source>Every boat sails at this share of its polar&apos;s speed</source>
        <translation>Chaque bateau avance à cette part de la vitesse de sa polaire</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routage</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Best takes ten times as long, and gives more orders for a few seconds&apos; gain</source>
        <translation>La meilleure prend dix fois plus de temps, et donne plus d’ordres pour gagner quelques secondes</translation>
    </message>
    <message>
        <source>Off the shore</source>
        <translation>Marge à la côte</translation>
    </message>
    <message>
        <source>A route keeps this far from land, except near the start and the gates</source>
        <translation>Une route reste à cette distance de la terre, sauf près du départ et des portes</translation>
    </message>
    <message>
        <source>Most wind upwind</source>
        <translation>Vent max. au près</translation>
    </message>
    <message>
        <source>A route goes round more wind than this, or waits. 0 is no limit</source>
        <translation>Une route contourne un vent plus fort, ou attend. 0&#xa0;: sans limite</translation>
    </message>
    <message>
        <source>Most wind downwind</source>
        <translation>Vent max. au portant</translation>
    </message>
    <message>
        <source>%1; %1@heading; %1 after 2, to round it after gate 2. With none, the boat keeps its waypoint, or steers for the next gate</source>
        <translation>%1&#xa0;; %1@cap&#xa0;; %1 after 2, pour y passer après la porte 2. Sans rien, le bateau garde son point de passage, ou vise la porte suivante</translation>
    </message>
    <message>
        <source>Here in about %1, at %2 UTC</source>
        <translation>Ici en %1 environ, le %2 UTC</translation>
    </message>
    <message>
        <source>Here in about %1</source>
        <translation>Ici en %1 environ</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Reached every %1</source>
        <translation>Isochrones de %1</translation>
    </message>
    <message>
        <source>Within %1 % of the best</source>
        <translation>À %1&#xa0;% de la meilleure</translation>
    </message>
    <message>
        <source>No further</source>
        <translation>Pas plus loin</translation>
    </message>
    <message>
        <source>A Live edit cannot reach back to the start: route from the cursor, or edit from the start</source>
        <translation>Une modification en direct ne remonte pas au départ&#xa0;: routez depuis le curseur, ou modifiez depuis le début</translation>
    </message>
    <message>
        <source>Legs of %1</source>
        <translation>Bords de %1</translation>
    </message>
    <message>
        <source>No route. %1. The boat gets as far as %2.</source>
        <translation>Pas de route. %1. Le bateau va jusqu’à %2.</translation>
    </message>
    <message>
        <source>Part of the way</source>
        <translation>Une partie du trajet</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n order(s). Play to watch it sail</source>
        <translation>
            <numerusform>%1 a %n ordre. Lancez la lecture pour le voir naviguer</numerusform>
            <numerusform>%1 a %n ordres. Lancez la lecture pour le voir naviguer</numerusform>
        </translation>
    </message>
    <message>
        <source>The fastest way to the finish for the selected boat</source>
        <translation>La route la plus rapide vers l’arrivée pour le bateau sélectionné</translation>
    </message>
    <message>
        <source>Route finds the fastest way round the land. Set margins, wind limits and the cost of a tack in Settings.</source>
        <translation>Router trouve la route la plus rapide autour des terres. Les marges, les limites de vent et le coût d’un virement sont dans les Réglages.</translation>
    </message>
    <message>
        <source>Sail it</source>
        <translation>La suivre</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>Depuis le curseur</translation>
    </message>
    <message>
        <source>Passage (h)</source>
        <translation>Traversée (h)</translation>
    </message>
    <message>
        <source>Arrival (UTC)</source>
        <translation>Arrivée (UTC)</translation>
    </message>
    <message>
        <source>The passage takes from %1 to %2.</source>
        <translation>La traversée dure de %1 à %2.</translation>
    </message>
    <message>
        <source>Passage time by departure</source>
        <translation>Durée de la traversée selon le départ</translation>
    </message>
    <message>
        <source>Departure (UTC)</source>
        <translation>Départ (UTC)</translation>
    </message>
    <message>
        <source>Departure (h after %1 UTC)</source>
        <translation>Départ (h après le %1 UTC)</translation>
    </message>
    <message>
        <source>Other departures</source>
        <translation>Autres départs</translation>
    </message>
    <message>
        <source>The passage takes %1</source>
        <translation>La traversée dure %1</translation>
    </message>
    <message>
        <source>Ensemble member</source>
        <translation>Membre de l’ensemble</translation>
    </message>
    <message>
        <source>Wind, as a share of the forecast</source>
        <translation>Vent, en part de la prévision</translation>
    </message>
    <message>
        <source>The weather comes late by</source>
        <translation>Retard de la météo</translation>
    </message>
    <message>
        <source>Passage time in other weather</source>
        <translation>Durée de la traversée par une autre météo</translation>
    </message>
    <message>
        <source>The best route in each weather</source>
        <translation>La meilleure route pour chaque météo</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>Try departures</source>
        <translation>Essayer des départs</translation>
    </message>
    <message>
        <source>Routes the boat for later starts, and plots how long each passage takes</source>
        <translation>Route le bateau pour des départs plus tardifs, et trace la durée de chaque traversée</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Toutes les</translation>
    </message>
    <message>
        <source>That is over the limit of %1 departures</source>
        <translation>Cela dépasse la limite de %1 départs</translation>
    </message>
    <message>
        <source>Wind strength</source>
        <translation>Force du vent</translation>
    </message>
    <message>
        <source>Weather early or late</source>
        <translation>Avance ou retard</translation>
    </message>
    <message>
        <source>Ensemble members</source>
        <translation>Membres de l’ensemble</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Routes the boat in other weather, to show how much the route and its time depend on the forecast</source>
        <translation>Route le bateau par d’autres météos, pour montrer combien la route et sa durée dépendent de la prévision</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Tack: %1</source>
        <translation>Virer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gybe: %1</source>
        <translation>Empanner&#xa0;: %1</translation>
    </message>
    <message>
        <source>It has no route. %1.</source>
        <translation>Il n’a pas de route. %1.</translation>
    </message>
    <message>
        <source>With these orders it does not finish.</source>
        <translation>Avec ces ordres, il ne finit pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n ordre</numerusform>
            <numerusform>%n ordres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tack(s)</source>
        <translation>
            <numerusform>%n virement</numerusform>
            <numerusform>%n virements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gybe(s)</source>
        <translation>
            <numerusform>%n empannage</numerusform>
            <numerusform>%n empannages</numerusform>
        </translation>
    </message>
    <message>
        <source>Wind up to %1 kn</source>
        <translation>Vent jusqu’à %1 nd</translation>
    </message>
    <message>
        <source>It waits for %1</source>
        <translation>Il attend pendant %1</translation>
    </message>
    <message>
        <source>It keeps %1 off the shore, except within %2 of the start and the gates</source>
        <translation>Il reste à %1 de la côte, sauf à moins de %2 du départ et des portes</translation>
    </message>
    <message>
        <source>The wind goes %1 kn past the polar&apos;s last column</source>
        <translation>Le vent dépasse de %1 nd la dernière colonne de la polaire</translation>
    </message>
    <message>
        <source>Its time rests on wind that is held where the forecast has none</source>
        <translation>Son temps repose sur un vent maintenu là où la prévision n’en donne pas</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>From (UTC)</source>
        <translation>Début (UTC)</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Sailed (m)</source>
        <translation>Parcouru (m)</translation>
    </message>
    <message>
        <source>Course (°)</source>
        <translation>Route fond (°)</translation>
    </message>
    <message>
        <source>Wind (kn)</source>
        <translation>Vent (nd)</translation>
    </message>
    <message>
        <source>Wind angle (°)</source>
        <translation>Angle au vent (°)</translation>
    </message>
    <message>
        <source>3. It stays put, having no route.</source>
        <translation>3. Il reste sur place, faute de route.</translation>
    </message>
    <message>
        <source>4. Speed: %1</source>
        <translation>4. Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>5. Distance: %1</source>
        <translation>5. Distance&#xa0;: %1</translation>
    </message>
    <message>
        <source>the polar gives %1 kn at %2° in %3 kn.</source>
        <translation>la polaire donne %1 nd à %2° par %3 nd.</translation>
    </message>
    <message>
        <source>Boats sail at %1 % of that.</source>
        <translation>Les bateaux en font %1&#xa0;%.</translation>
    </message>
    <message>
        <source>%1 kn for %2 s is %3.</source>
        <translation>%1 nd pendant %2 s font %3.</translation>
    </message>
    <message>
        <source>A tack or a gybe has cost the other %1 s.</source>
        <translation>Un virement ou un empannage a coûté les %1 s restantes.</translation>
    </message>
    <message>
        <source>The current sets it %1 towards %2°.</source>
        <translation>Le courant le porte de %1 vers le %2°.</translation>
    </message>
    <message>
        <source>Routed: %1</source>
        <translation>Routé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>The boat has no leg to sail</source>
        <translation>Le bateau n’a aucun bord à tirer</translation>
    </message>
    <message>
        <source>Finding its route…</source>
        <translation>Recherche de sa route…</translation>
    </message>
    <message>
        <source>GRIB file %1</source>
        <translation>Fichier GRIB %1</translation>
    </message>
    <message>
        <source>Currents %1</source>
        <translation>Courants %1</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Ajouter un fichier</translation>
    </message>
    <message>
        <source>More wind, or currents. The finest grid is used, and then the newest run</source>
        <translation>Du vent en plus, ou des courants. La grille la plus fine est utilisée, puis le run le plus récent</translation>
    </message>
    <message>
        <source>%1: %2, so still water is assumed</source>
        <translation>%1&#xa0;: %2, le courant est donc supposé nul</translation>
    </message>
    <message>
        <source>%1, after %2: %3, so still water is assumed</source>
        <translation>%1, après %2&#xa0;: %3, le courant est donc supposé nul</translation>
    </message>
    <message>
        <source>round-the-cape</source>
        <translation>autour du cap</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>La route</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1 arrives at %2 UTC, %3 after the start.</source>
        <translation>%1 arrive le %2 UTC, %3 après le départ.</translation>
    </message>
    <message>
        <source>Find a route</source>
        <translation>Chercher une route</translation>
    </message>
    <message>
        <source>No route. %1.</source>
        <translation>Pas de route. %1.</translation>
    </message>
    <message>
        <source>The ro&amp;ute&apos;s legs as CSV…</source>
        <translation>&amp;Les bords de la route en CSV…</translation>
    </message>
    <message>
        <source>The trace gives it no place.</source>
        <translation>La trace ne lui donne aucune position.</translation>
    </message>
    <message>
        <source>It is awake.</source>
        <translation>Cette entité est en éveil.</translation>
    </message>
    <message>
        <source>It is asleep.</source>
        <translation>Cette entité est en sommeil.</translation>
    </message>
    <message>
        <source>It is awake and on screen.</source>
        <translation>Cette entité est en éveil et à l’écran.</translation>
    </message>
    <message>
        <source>It is asleep, yet on screen.</source>
        <translation>Cette entité est en sommeil, et pourtant à l’écran.</translation>
    </message>
    <message>
        <source>It is awake and off screen.</source>
        <translation>Cette entité est en éveil et hors de l’écran.</translation>
    </message>
    <message>
        <source>It is asleep and off screen.</source>
        <translation>Cette entité est en sommeil et hors de l’écran.</translation>
    </message>
    <message>
        <source>It popped in at %1.</source>
        <translation>Elle a surgi à l’écran à %1.</translation>
    </message>
    <message>
        <source>It popped out at %1.</source>
        <translation>Elle a disparu de l’écran à %1.</translation>
    </message>
    <message>
        <source>The player is %1 away in the game&apos;s units, or %2 in tiles.</source>
        <translation>Le joueur est à %1 en unités du jeu, soit %2 en cases.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The screen shows x from %1 to %2, and y from %3 to %4.</source>
        <translation>L’écran montre x de %1 à %2, et y de %3 à %4.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>awake of %1</source>
        <translation>en éveil sur %1</translation>
    </message>
    <message numerus="yes">
        <source>pop-in(s)</source>
        <translation>
            <numerusform>apparition</numerusform>
            <numerusform>apparitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pop-out(s)</source>
        <translation>
            <numerusform>disparition</numerusform>
            <numerusform>disparitions</numerusform>
        </translation>
    </message>
    <message>
        <source>The trace has ended.</source>
        <translation>La trace est terminée.</translation>
    </message>
    <message>
        <source>With no camera in the trace, pop-ins cannot be found.</source>
        <translation>Sans caméra dans la trace, les apparitions ne peuvent pas être repérées.</translation>
    </message>
    <message numerus="yes">
        <source>it has %n cell(s) under a header of %1</source>
        <translation>
            <numerusform>elle a %n cellule sous un en-tête qui en a %1</numerusform>
            <numerusform>elle a %n cellules sous un en-tête qui en a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>le texte n’est pas en UTF-8</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>un guillemet n’est pas refermé</translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation>elle n’a pas d’id</translation>
    </message>
    <message>
        <source>it has no t</source>
        <translation>elle n’a pas de t</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 doit être un nombre, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 doit valoir true ou false</translation>
    </message>
    <message>
        <source>two columns are called &quot;%1&quot;</source>
        <translation>deux colonnes s’appellent «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>ce n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 doit être un nombre</translation>
    </message>
    <message>
        <source>%1 must be [x, y, width, height]</source>
        <translation>%1 doit être [x, y, largeur, hauteur]</translation>
    </message>
    <message>
        <source>%1 must be a text that is not empty</source>
        <translation>%1 doit être un texte non vide</translation>
    </message>
    <message>
        <source>it has no id, camera, event or metric</source>
        <translation>elle n’a ni id, ni camera, ni event, ni metric</translation>
    </message>
    <message>
        <source>a metric needs a value</source>
        <translation>une ligne metric doit avoir une clé value</translation>
    </message>
    <message>
        <source>the header must be a JSON object on one line</source>
        <translation>l’en-tête doit être un objet JSON sur une seule ligne</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>trace</translation>
    </message>
    <message>
        <source>units_per_tile must be a number from 1e-6 to 1e9</source>
        <translation>units_per_tile doit être un nombre de 1e-6 à 1e9</translation>
    </message>
    <message>
        <source>a trace of a game</source>
        <translation>une trace de jeu</translation>
    </message>
    <message>
        <source>only a game writes a trace: save a .roam, which refers to it</source>
        <translation>seul un jeu écrit une trace&#xa0;: enregistrez un .roam, qui y fait référence</translation>
    </message>
    <message>
        <source>a line of a trace is at most %1 MiB</source>
        <translation>une ligne de trace fait au plus %1 Mio</translation>
    </message>
    <message>
        <source>the header has no line end yet</source>
        <translation>l’en-tête n’a pas encore de fin de ligne</translation>
    </message>
    <message>
        <source>%1, and no other row can be read either</source>
        <translation>%1, et aucune autre ligne n’est lisible</translation>
    </message>
    <message>
        <source>%1 is skipped: %2</source>
        <translation>%1 ignorée&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more bad line(s) (is|are) skipped</source>
        <translation>
            <numerusform>%n autre ligne incorrecte est ignorée</numerusform>
            <numerusform>%n autres lignes incorrectes sont ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>these keys are left out, since a field is a number, a text or a flag of an entity: %1</source>
        <translation>ces clés sont omises, car un champ est un nombre, un texte ou un booléen d’une entité&#xa0;: %1</translation>
    </message>
    <message>
        <source>line %1 is left out: it has no line end, so it may be half written</source>
        <translation>la ligne %1 est omise&#xa0;: sans fin de ligne, elle n’est peut-être qu’à moitié écrite</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Ids and kinds</source>
        <translation>Identifiants et types</translation>
    </message>
    <message>
        <source>The game&apos;s id beside one entity of each kind, and beside each awake one while few are in view.</source>
        <translation>L’identifiant du jeu à côté d’une entité de chaque type, et de chaque entité en éveil tant qu’il y en a peu en vue.</translation>
    </message>
    <message>
        <source>Game&apos;s camera</source>
        <translation>Caméra du jeu</translation>
    </message>
    <message>
        <source>What the game had on its screen.</source>
        <translation>Ce que le jeu avait à l’écran.</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>À l’écran</translation>
    </message>
    <message>
        <source>Pop-ins and pop-outs</source>
        <translation>Apparitions et disparitions</translation>
    </message>
    <message>
        <source>Where something appeared or vanished on screen in the last second.</source>
        <translation>Là où quelque chose a surgi ou disparu à l’écran dans la dernière seconde.</translation>
    </message>
    <message>
        <source>Pop-in</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>Pop-out</source>
        <translation>Disparition</translation>
    </message>
    <message>
        <source>Game&apos;s events</source>
        <translation>Événements du jeu</translation>
    </message>
    <message>
        <source>The places and rectangles of the game&apos;s own events of the last second.</source>
        <translation>Les lieux et les rectangles des événements du jeu de la dernière seconde.</translation>
    </message>
    <message>
        <source>Event&apos;s rectangle</source>
        <translation>Rectangle d’un événement</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Where the selected entity has been in the last ten seconds.</source>
        <translation>Par où l’entité sélectionnée est passée ces dix dernières secondes.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Latest events</source>
        <translation>Derniers événements</translation>
    </message>
    <message>
        <source>t falls from %1 to %2</source>
        <translation>t recule de %1 à %2</translation>
    </message>
    <message>
        <source>t is over ten years: it must count seconds from the start of the play</source>
        <translation>t dépasse dix ans&#xa0;: il doit compter les secondes depuis le début de la partie</translation>
    </message>
    <message>
        <source>a coordinate is beyond 1e12</source>
        <translation>une coordonnée dépasse 1e12</translation>
    </message>
    <message>
        <source>a rectangle has a negative width or height</source>
        <translation>un rectangle a une largeur ou une hauteur négative</translation>
    </message>
    <message>
        <source>a trace has at most %1 ids</source>
        <translation>une trace a au plus %1 identifiants</translation>
    </message>
    <message>
        <source>a trace has at most %1 kinds</source>
        <translation>une trace a au plus %1 types</translation>
    </message>
    <message>
        <source>a trace has at most %1 fields</source>
        <translation>une trace a au plus %1 champs</translation>
    </message>
    <message>
        <source>a trace has at most %1 names of events</source>
        <translation>une trace a au plus %1 noms d’événements</translation>
    </message>
    <message>
        <source>a trace has at most %1 metrics</source>
        <translation>une trace a au plus %1 mesures</translation>
    </message>
    <message>
        <source>the trace</source>
        <translation>la trace</translation>
    </message>
    <message>
        <source>In the game: %1, %2</source>
        <translation>Dans le jeu&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>entities</source>
        <translation>entités</translation>
    </message>
    <message>
        <source>pop_ins</source>
        <translation>apparitions</translation>
    </message>
    <message>
        <source>pop_outs</source>
        <translation>disparitions</translation>
    </message>
    <message>
        <source>pop_in</source>
        <translation>apparition</translation>
    </message>
    <message>
        <source>pops in on screen</source>
        <translation>surgit à l’écran</translation>
    </message>
    <message>
        <source>pop_out</source>
        <translation>disparition</translation>
    </message>
    <message>
        <source>pops out on screen</source>
        <translation>disparaît de l’écran</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>En éveil</translation>
    </message>
    <message>
        <source>id</source>
        <translation>identifiant</translation>
    </message>
    <message>
        <source>on_screen</source>
        <translation>à l’écran</translation>
    </message>
    <message>
        <source>player_distance</source>
        <translation>distance au joueur</translation>
    </message>
    <message>
        <source>a trace starts with a line such as {&quot;format&quot;: &quot;roamscope-trace&quot;, &quot;version&quot;: 1}, or with the columns t, id, x and y</source>
        <translation>une trace commence par une ligne telle que {&quot;format&quot;: &quot;roamscope-trace&quot;, &quot;version&quot;: 1}, ou par les colonnes t, id, x et y</translation>
    </message>
    <message>
        <source>The rest of its route is found when it gets there.</source>
        <translation>La suite de sa route sera calculée quand il y sera.</translation>
    </message>
    <message>
        <source>This species lives in water</source>
        <translation>Cette espèce vit dans l’eau</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>Hystérésis</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>A herd of them lives at %1: remove it first</source>
        <translation>Un troupeau de cette espèce vit en %1&#xa0;: retirez-le d’abord</translation>
    </message>
    <message>
        <source>Set hysteresis</source>
        <translation>Régler l’hystérésis</translation>
    </message>
    <message>
        <source>Set the game&apos;s view</source>
        <translation>Régler la vue du jeu</translation>
    </message>
    <message>
        <source>Set the game&apos;s costs</source>
        <translation>Régler les coûts du jeu</translation>
    </message>
    <message>
        <source>Remove species</source>
        <translation>Retirer l’espèce</translation>
    </message>
    <message>
        <source>With our paging</source>
        <translation>Avec notre pagination</translation>
    </message>
    <message>
        <source>ms a frame</source>
        <translation>ms par image</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Proies</translation>
    </message>
    <message>
        <source>Herd size</source>
        <translation>Taille du troupeau</translation>
    </message>
    <message>
        <source>How many the brush places together.</source>
        <translation>Le nombre que le pinceau place ensemble.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vit</translation>
    </message>
    <message>
        <source>on land</source>
        <translation>sur terre</translation>
    </message>
    <message>
        <source>in water</source>
        <translation>dans l’eau</translation>
    </message>
    <message>
        <source>in both</source>
        <translation>dans les deux</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A tile of the map&apos;s own art, to draw in place of ours.</source>
        <translation>Une tuile de la carte, à dessiner à la place de notre figure.</translation>
    </message>
    <message>
        <source>There is a species called %1 already</source>
        <translation>Une espèce s’appelle déjà %1</translation>
    </message>
    <message>
        <source>New species</source>
        <translation>Nouvelle espèce</translation>
    </message>
    <message>
        <source>Type its name, and press Enter</source>
        <translation>Tapez son nom, puis Entrée</translation>
    </message>
    <message>
        <source>It gets a brush in the palette, and settings below.</source>
        <translation>Elle reçoit un pinceau dans la palette, et des réglages ci-dessous.</translation>
    </message>
    <message>
        <source>Recorded camera</source>
        <translation>Caméra enregistrée</translation>
    </message>
    <message>
        <source>Turn it off to try a view of another size.</source>
        <translation>Décochez pour essayer une vue d’une autre taille.</translation>
    </message>
    <message>
        <source>An animal that wakes within the view pops in.</source>
        <translation>Un animal qui se réveille dans la vue surgit à l’écran.</translation>
    </message>
    <message>
        <source>View width</source>
        <translation>Largeur de la vue</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Hauteur de la vue</translation>
    </message>
    <message>
        <source>Your game&apos;s screen and costs</source>
        <translation>Écran et coûts de votre jeu</translation>
    </message>
    <message>
        <source>A think</source>
        <translation>Une réflexion</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>What your game spends on one awake animal in each frame.</source>
        <translation>Ce que votre jeu dépense par animal éveillé à chaque image.</translation>
    </message>
    <message>
        <source>A wake</source>
        <translation>Un réveil</translation>
    </message>
    <message>
        <source>What your game spends on waking one animal.</source>
        <translation>Ce que votre jeu dépense pour réveiller un animal.</translation>
    </message>
    <message>
        <source>A page load</source>
        <translation>Une page chargée</translation>
    </message>
    <message>
        <source>What your game spends on one page that enters the ring.</source>
        <translation>Ce que votre jeu dépense pour une page qui entre dans l’anneau.</translation>
    </message>
    <message>
        <source>Frame budget</source>
        <translation>Budget par image</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>What the three together may take in one frame.</source>
        <translation>Ce que les trois peuvent prendre ensemble en une image.</translation>
    </message>
    <message>
        <source>How far the player goes beyond their page before the ring moves.</source>
        <translation>De combien le joueur dépasse sa page avant que l’anneau ne bouge.</translation>
    </message>
    <message>
        <source>slow_frames</source>
        <translation>images lentes</translation>
    </message>
    <message>
        <source>Game&apos;s view</source>
        <translation>Vue du jeu</translation>
    </message>
    <message>
        <source>What a game would have on its screen, round the player.</source>
        <translation>Ce qu’un jeu aurait à l’écran, autour du joueur.</translation>
    </message>
    <message>
        <source>Pops with our paging</source>
        <translation>Apparitions avec notre pagination</translation>
    </message>
    <message>
        <source>Where the ring has woken an animal on screen in the last second, or put one to sleep.</source>
        <translation>Où l’anneau a réveillé ou endormi un animal à l’écran dans la dernière seconde.</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Temps par image</translation>
    </message>
    <message>
        <source>both</source>
        <translation>les deux</translation>
    </message>
    <message>
        <source>The trace has no entity of kind &quot;player&quot; for the ring to follow</source>
        <translation>La trace n’a aucune entité de type «&#xa0;player&#xa0;» que l’anneau puisse suivre</translation>
    </message>
    <message>
        <source>This map has no player for the ring to follow</source>
        <translation>Cette carte n’a pas de joueur que l’anneau puisse suivre</translation>
    </message>
    <message>
        <source>Leaf %1 m, radius %2, hysteresis %3 m</source>
        <translation>Feuille de %1 m, rayon %2, hystérésis de %3 m</translation>
    </message>
    <message>
        <source>Leaf %1 m, radius %2</source>
        <translation>Feuille de %1 m, rayon %2</translation>
    </message>
    <message>
        <source>Animals asleep on screen</source>
        <translation>Animaux endormis à l’écran</translation>
    </message>
    <message numerus="yes">
        <source>%n pop-in(s)</source>
        <translation>
            <numerusform>%n apparition</numerusform>
            <numerusform>%n apparitions</numerusform>
        </translation>
    </message>
    <message>
        <source>No pop-in</source>
        <translation>Aucune apparition</translation>
    </message>
    <message>
        <source>%1, with %2 awake on average</source>
        <translation>%1, avec %2 éveillés en moyenne</translation>
    </message>
    <message>
        <source>99 % of frames take at most %1 ms</source>
        <translation>99&#xa0;% des images prennent au plus %1 ms</translation>
    </message>
    <message>
        <source>Tune paging</source>
        <translation>Régler la pagination</translation>
    </message>
    <message>
        <source>The slowest takes %1 ms, which is over the budget</source>
        <translation>La plus lente prend %1 ms, ce qui dépasse le budget</translation>
    </message>
    <message>
        <source>Pop-ins against cost</source>
        <translation>Apparitions selon le coût</translation>
    </message>
    <message>
        <source>Frame time, 99th percentile (ms)</source>
        <translation>Temps par image, 99e centile (ms)</translation>
    </message>
    <message>
        <source>Pop-ins</source>
        <translation>Apparitions</translation>
    </message>
    <message>
        <source>With pop-in</source>
        <translation>Avec apparition</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Leaf (m)</source>
        <translation>Feuille (m)</translation>
    </message>
    <message>
        <source>Hysteresis (m)</source>
        <translation>Hystérésis (m)</translation>
    </message>
    <message>
        <source>Awake, mean</source>
        <translation>Éveillés, moyenne</translation>
    </message>
    <message>
        <source>Awake, max</source>
        <translation>Éveillés, maximum</translation>
    </message>
    <message>
        <source>99th percentile (ms)</source>
        <translation>99e centile (ms)</translation>
    </message>
    <message>
        <source>Cheapest on this play</source>
        <translation>Le moins cher sur cette partie</translation>
    </message>
    <message>
        <source>The ring always covers the screen</source>
        <translation>L’anneau couvre toujours l’écran</translation>
    </message>
    <message>
        <source>Always covers the screen</source>
        <translation>Couvre toujours l’écran</translation>
    </message>
    <message>
        <source>Tries leaf sizes, radii and hysteresis on the whole play.</source>
        <translation>Essaie des tailles de feuille, des rayons et des hystérésis sur toute la partie.</translation>
    </message>
    <message>
        <source>would_pop_in</source>
        <translation>surgirait</translation>
    </message>
    <message>
        <source>would pop in with our paging</source>
        <translation>surgirait avec notre pagination</translation>
    </message>
    <message>
        <source>would_pop_out</source>
        <translation>disparaîtrait</translation>
    </message>
    <message>
        <source>would pop out with our paging</source>
        <translation>disparaîtrait avec notre pagination</translation>
    </message>
    <message>
        <source>slow_frame</source>
        <translation>image lente</translation>
    </message>
    <message>
        <source>The frame is over its budget</source>
        <translation>L’image dépasse son budget</translation>
    </message>
    <message>
        <source>As the game paged</source>
        <translation>Pagination du jeu</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n couche</numerusform>
            <numerusform>%n couches</numerusform>
        </translation>
    </message>
    <message>
        <source>Chunks with a better claim want %1 of the budget of %2 KiB, and its own %3 do not fit. Kept layers come first, then the nearest.</source>
        <translation>Des chunks prioritaires demandent %1 du budget de %2 Kio, et ses %3 ne tiennent pas. Les couches gardées passent d’abord, puis les plus proches.</translation>
    </message>
    <message>
        <source>Its layer is kept, so it stays in memory until its room is needed.</source>
        <translation>Sa couche est gardée&#xa0;: il reste en mémoire jusqu’à ce que sa place soit nécessaire.</translation>
    </message>
    <message>
        <source>The borders of the chunks of each size.</source>
        <translation>Les limites des chunks de chaque taille.</translation>
    </message>
    <message>
        <source>%1 is beyond the %3&apos;s %2, and %3 must reach farthest</source>
        <translation>%1 dépasse les %2 de la couche %3, qui doit porter le plus loin</translation>
    </message>
    <message>
        <source>there are 1 to %1 layers</source>
        <translation>il y a de 1 à %1 couches</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken: each layer needs a name of its own</source>
        <translation>«&#xa0;%1&#xa0;» est pris&#xa0;: chaque couche doit avoir son propre nom</translation>
    </message>
    <message>
        <source>%1 chunks could be in range at once, and the limit is %2: take larger chunks or smaller radii</source>
        <translation>%1 chunks pourraient être à portée à la fois, et la limite est de %2&#xa0;: prenez des chunks plus grands ou des rayons plus petits</translation>
    </message>
    <message>
        <source>with a table of layers, each radius goes in its row</source>
        <translation>avec une table de couches, chaque rayon va dans sa ligne</translation>
    </message>
    <message>
        <source>Set tick rates</source>
        <translation>Régler les cadences</translation>
    </message>
    <message>
        <source>Change layers</source>
        <translation>Modifier les couches</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;</source>
        <translation>Il n’y a pas de couche «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>For the chunks of all layers. Those that are kept are the last to go.</source>
        <translation>Pour les chunks de toutes les couches. Les couches gardées partent en dernier.</translation>
    </message>
    <message>
        <source>A unit of work loads up to 64 × 64 tiles of one layer.</source>
        <translation>Une unité de travail charge jusqu’à 64 × 64 cases d’une couche.</translation>
    </message>
    <message>
        <source>How far beyond its radius a chunk is freed.</source>
        <translation>À quelle distance au-delà de son rayon un chunk est libéré.</translation>
    </message>
    <message>
        <source>Fastest rate</source>
        <translation>Cadence maximale</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>ticks/s</translation>
    </message>
    <message>
        <source>The tick rate with no load. It never changes the results.</source>
        <translation>La cadence sans charge. Elle ne change jamais les résultats.</translation>
    </message>
    <message>
        <source>Slowest rate</source>
        <translation>Cadence minimale</translation>
    </message>
    <message>
        <source>How far the tick rate may fall under load.</source>
        <translation>Jusqu’où la cadence peut baisser sous la charge.</translation>
    </message>
    <message>
        <source>%1 name</source>
        <translation>%1&#xa0;: nom</translation>
    </message>
    <message>
        <source>Clear the name to remove the layer.</source>
        <translation>Effacez le nom pour retirer la couche.</translation>
    </message>
    <message>
        <source>%1 chunk width</source>
        <translation>%1&#xa0;: largeur d’un chunk</translation>
    </message>
    <message>
        <source>The width of a chunk, in tiles.</source>
        <translation>La largeur d’un chunk, en cases.</translation>
    </message>
    <message>
        <source>%1 bytes a tile</source>
        <translation>%1&#xa0;: octets par case</translation>
    </message>
    <message>
        <source>The memory that one tile takes.</source>
        <translation>La mémoire que prend une case.</translation>
    </message>
    <message>
        <source>Chunks are loaded within this many tiles of the player.</source>
        <translation>Les chunks sont chargés jusqu’à ce nombre de cases du joueur.</translation>
    </message>
    <message>
        <source>%1 is kept</source>
        <translation>%1&#xa0;: gardée</translation>
    </message>
    <message>
        <source>It is served first, and stays in memory until its room is needed.</source>
        <translation>Elle est servie d’abord, et reste en mémoire jusqu’à ce que sa place soit nécessaire.</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ajouter une couche</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Chunk</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardée</translation>
    </message>
    <message>
        <source>Use the map&apos;s own layers</source>
        <translation>Prendre les couches de la carte</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Votre jeu</translation>
    </message>
    <message>
        <source>A trace goes over a map of tiles, not a chart</source>
        <translation>Une trace se pose sur une carte à cases, pas sur une carte marine</translation>
    </message>
    <message>
        <source>Traces (*.trace *.jsonl *.csv)</source>
        <translation>Traces (*.trace *.jsonl *.csv)</translation>
    </message>
    <message>
        <source>Attach trace</source>
        <translation>Attacher la trace</translation>
    </message>
    <message>
        <source>Change the trace&apos;s settings</source>
        <translation>Modifier les réglages de la trace</translation>
    </message>
    <message>
        <source>Detach trace</source>
        <translation>Détacher la trace</translation>
    </message>
    <message>
        <source>this is a trace, not a map</source>
        <translation>ceci est une trace, pas une carte</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>the trace is shown on plain ground, since its map cannot be used: %1</source>
        <translation>la trace est montrée sur un sol uni, car sa carte est inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attach a game&apos;s &amp;trace…</source>
        <translation>Attacher la trace d’un &amp;jeu…</translation>
    </message>
    <message>
        <source>Where the game&apos;s 0, 0 lies on the map.</source>
        <translation>Où se trouve le point 0, 0 du jeu sur la carte.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>To compare two plays, pin this run and then choose the other.</source>
        <translation>Pour comparer deux parties, épinglez celle-ci puis choisissez l’autre.</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Origine x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Origine y</translation>
    </message>
    <message>
        <source>Drives paging</source>
        <translation>Mène la pagination</translation>
    </message>
    <message>
        <source>Fauna and Streaming follow the recorded player, and page the recorded animals in place of the map&apos;s herds.</source>
        <translation>La faune et le streaming suivent le joueur enregistré, et paginent les animaux enregistrés à la place des troupeaux de la carte.</translation>
    </message>
    <message>
        <source>The trace reaches beyond the map. Its header says that a tile is %1 across in the game&apos;s units: check units_per_tile</source>
        <translation>La trace dépasse la carte. Son en-tête dit qu’une case mesure %1 dans les unités du jeu&#xa0;: vérifiez units_per_tile</translation>
    </message>
    <message>
        <source>It is rounded to a whole number of 256ths of a tile a tick.</source>
        <translation>Elle est arrondie à un nombre entier de 256es de case par tick.</translation>
    </message>
    <message>
        <source>Set the player&apos;s speed</source>
        <translation>Régler la vitesse du joueur</translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n mur</numerusform>
            <numerusform>%n murs</numerusform>
        </translation>
    </message>
    <message>
        <source>a player</source>
        <translation>un joueur</translation>
    </message>
    <message>
        <source>no start for the player</source>
        <translation>aucun départ pour le joueur</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>the document&apos;s own copy of the linked map is used: %1</source>
        <translation>la copie de la carte liée que contient le document est utilisée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Debug my game&apos;s paging</source>
        <translation>Déboguer la pagination de mon jeu</translation>
    </message>
    <message>
        <source>Watch your game on its map, catch what pops in, and tune its paging.</source>
        <translation>Suivez votre jeu sur sa carte, repérez les apparitions et réglez sa pagination.</translation>
    </message>
    <message>
        <source>the layers that Roamscope exported to %1 are not followed</source>
        <translation>les calques que Roamscope a exportés dans %1 ne sont pas suivis</translation>
    </message>
    <message>
        <source>it can no longer be read as part of the map</source>
        <translation>il ne peut plus être lu comme une partie de la carte</translation>
    </message>
    <message>
        <source>the map has grown to the left or the top, so tile 0, 0 is now %1</source>
        <translation>la carte s’est étendue vers la gauche ou le haut&#xa0;: la case 0, 0 est désormais %1</translation>
    </message>
    <message>
        <source>tiles of the layer &quot;%1&quot; are left out, since the project has no image or value for them</source>
        <translation>des tuiles du calque «&#xa0;%1&#xa0;» sont omises, car le projet n’a ni image ni valeur pour elles</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is not on the grid of %2 pixels, so each tile takes the value at its centre</source>
        <translation>le calque «&#xa0;%1&#xa0;» n’est pas sur la grille de %2 pixels&#xa0;: chaque case prend la valeur de son centre</translation>
    </message>
    <message>
        <source>expected %1 values, not %2</source>
        <translation>%1 valeurs attendues, et non %2</translation>
    </message>
    <message>
        <source>the world &quot;%1&quot; is left out: only a project&apos;s first world is shown</source>
        <translation>le monde «&#xa0;%1&#xa0;» est omis&#xa0;: seul le premier monde d’un projet est affiché</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is left out: it lies above or below %2</source>
        <translation>le niveau «&#xa0;%1&#xa0;» est omis&#xa0;: il se trouve au-dessus ou au-dessous de %2</translation>
    </message>
    <message>
        <source>not an LDtk project: it has no &quot;defs&quot;</source>
        <translation>ce n’est pas un projet LDtk&#xa0;: il n’a pas de «&#xa0;defs&#xa0;»</translation>
    </message>
    <message>
        <source>over the limit of %1 maps</source>
        <translation>au-delà de la limite de %1 cartes</translation>
    </message>
    <message>
        <source>level &quot;%1&quot;</source>
        <translation>niveau «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its grid is not that of the first map, which is %1 with tiles of %2 x %3</source>
        <translation>sa grille n’est pas celle de la première carte, qui est %1 avec des tuiles de %2 x %3</translation>
    </message>
    <message>
        <source>a map is left out: %1</source>
        <translation>une carte est omise&#xa0;: %1</translation>
    </message>
    <message>
        <source>the image layer &quot;%1&quot; of %2 is not repeated</source>
        <translation>le calque d’image «&#xa0;%1&#xa0;» de %2 n’est pas répété</translation>
    </message>
    <message>
        <source>the tilesets are over the limit of %1 tiles in all</source>
        <translation>les jeux de tuiles dépassent la limite de %1 tuiles en tout</translation>
    </message>
    <message>
        <source>maps overlap, such as %1, which is drawn over %2</source>
        <translation>des cartes se chevauchent, comme %1, qui est dessinée par-dessus %2</translation>
    </message>
    <message>
        <source>it has no map that can be read</source>
        <translation>il ne contient aucune carte lisible</translation>
    </message>
    <message numerus="yes">
        <source>moved %n map(s) to the nearest whole tile, such as %1</source>
        <translation>
            <numerusform>%n carte déplacée sur la case entière la plus proche&#xa0;: %1</numerusform>
            <numerusform>%n cartes déplacées sur la case entière la plus proche, dont %1</numerusform>
        </translation>
    </message>
    <message>
        <source>worlds and LDtk projects are never written; save it as a .roam file, or as one map in a .tmx file</source>
        <translation>les mondes et les projets LDtk ne sont jamais écrits&#xa0;; enregistrez dans un fichier .roam, ou en une seule carte dans un fichier .tmx</translation>
    </message>
    <message>
        <source>a Tiled world</source>
        <translation>un monde Tiled</translation>
    </message>
    <message>
        <source>an LDtk project</source>
        <translation>un projet LDtk</translation>
    </message>
    <message>
        <source>one level of an LDtk project</source>
        <translation>un niveau d’un projet LDtk</translation>
    </message>
    <message>
        <source>expected a regular expression that captures two numbers</source>
        <translation>une expression régulière qui capture deux nombres est attendue</translation>
    </message>
    <message>
        <source>no map matches the pattern %1</source>
        <translation>aucune carte ne correspond au motif %1</translation>
    </message>
    <message>
        <source>over the limit of %1 patterns</source>
        <translation>au-delà de la limite de %1 motifs</translation>
    </message>
    <message>
        <source>Clear the role of objects</source>
        <translation>Retirer le rôle d’objets</translation>
    </message>
    <message>
        <source>Mark objects as %1</source>
        <translation>Marquer des objets comme %1</translation>
    </message>
    <message>
        <source>Guess the roles of objects</source>
        <translation>Deviner les rôles des objets</translation>
    </message>
    <message>
        <source>Stop guessing the roles of objects</source>
        <translation>Ne plus deviner les rôles des objets</translation>
    </message>
    <message numerus="yes">
        <source>left out %n tile(s) that you painted on &quot;%1&quot;: the layer or the tileset is gone</source>
        <translation>
            <numerusform>%n tuile que vous aviez peinte sur «&#xa0;%1&#xa0;» est omise&#xa0;: le calque ou le jeu de tuiles a disparu</numerusform>
            <numerusform>%n tuiles que vous aviez peintes sur «&#xa0;%1&#xa0;» sont omises&#xa0;: le calque ou le jeu de tuiles a disparu</numerusform>
        </translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>objet %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>object %1 and %2 more: %3</source>
        <translation>objet %1 et %2 de plus&#xa0;: %3</translation>
    </message>
    <message>
        <source>left out, since the walls are over the limit of %1 cells</source>
        <translation>omis, car les murs dépassent la limite de %1 cellules</translation>
    </message>
    <message>
        <source>left out, since it is off the map</source>
        <translation>omis, car il est hors de la carte</translation>
    </message>
    <message>
        <source>left out, since the spawns are over the limit of %1 species</source>
        <translation>omis, car les apparitions dépassent la limite de %1 espèces</translation>
    </message>
    <message>
        <source>left out, since the spawns are over the limit of %1 animals</source>
        <translation>omis, car les apparitions dépassent la limite de %1 animaux</translation>
    </message>
    <message>
        <source>animals are left out, since no tile near it is free for a herd</source>
        <translation>des animaux sont omis, car aucune case proche n’est libre pour un troupeau</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Calque %1</translation>
    </message>
    <message>
        <source>Property %1</source>
        <translation>Propriété %1</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nom %1</translation>
    </message>
    <message>
        <source>Collision shapes of %1</source>
        <translation>Formes de collision de %1</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>apparition</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoré</translation>
    </message>
    <message>
        <source>role</source>
        <translation>rôle</translation>
    </message>
    <message>
        <source>A wall: nothing passes it.</source>
        <translation>Un mur&#xa0;: rien ne le traverse.</translation>
    </message>
    <message>
        <source>A spawn of %1 × %2.</source>
        <translation>Une apparition de %1 × %2.</translation>
    </message>
    <message>
        <source>The player starts here.</source>
        <translation>Le joueur part d’ici.</translation>
    </message>
    <message>
        <source>A start for the player, who takes the one with the lowest id.</source>
        <translation>Un départ pour le joueur, qui prend celui dont l’identifiant est le plus petit.</translation>
    </message>
    <message>
        <source>It has no part in the simulation.</source>
        <translation>Il ne joue aucun rôle dans la simulation.</translation>
    </message>
    <message>
        <source>It blocks the tiles that it covers.</source>
        <translation>Il bloque les cases qu’il couvre.</translation>
    </message>
    <message>
        <source>A herd starts there. Its species and count come from its properties.</source>
        <translation>Un troupeau y apparaît. Son espèce et son nombre viennent de ses propriétés.</translation>
    </message>
    <message>
        <source>The player starts there.</source>
        <translation>Le joueur part de là.</translation>
    </message>
    <message>
        <source>It does nothing, whatever its layer or properties say.</source>
        <translation>Il ne fait rien, quoi qu’en disent son calque ou ses propriétés.</translation>
    </message>
    <message>
        <source>Its other groups decide, such as its layer.</source>
        <translation>Ses autres groupes décident, par exemple son calque.</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objet %1</translation>
    </message>
    <message>
        <source>One of the world&apos;s maps.</source>
        <translation>Une des cartes du monde.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>Its role is guessed from: %1.</source>
        <translation>Son rôle est deviné d’après&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You gave this role to: %1.</source>
        <translation>Vous avez donné ce rôle à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>The map&apos;s objects, in the colours of their roles. Click one to inspect it.</source>
        <translation>Les objets de la carte, aux couleurs de leurs rôles. Cliquez sur l’un d’eux pour l’inspecter.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>object</source>
        <translation>objet</translation>
    </message>
    <message>
        <source>On layer %1</source>
        <translation>Sur le calque %1</translation>
    </message>
    <message>
        <source>On layer %1, which is hidden</source>
        <translation>Sur le calque %1, qui est masqué</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Peindre des tuiles</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Effacer des tuiles</translation>
    </message>
    <message>
        <source>The map no longer has this layer or tile</source>
        <translation>La carte n’a plus ce calque ou cette tuile</translation>
    </message>
    <message>
        <source>layer %1 is not a tile layer</source>
        <translation>le calque %1 n’est pas un calque de tuiles</translation>
    </message>
    <message numerus="yes">
        <source>map(s)</source>
        <translation>
            <numerusform>carte</numerusform>
            <numerusform>cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tileset(s)</source>
        <translation>
            <numerusform>jeu de tuiles</numerusform>
            <numerusform>jeux de tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Way ahead</source>
        <translation>Route à venir</translation>
    </message>
    <message>
        <source>Where routed boats will sail, and the selected or only boat if it has orders</source>
        <translation>Par où passeront les bateaux routés, et le bateau sélectionné ou unique s’il a des ordres</translation>
    </message>
    <message>
        <source>Still to sail</source>
        <translation>Reste à parcourir</translation>
    </message>
    <message>
        <source>%1; to wait for one that the game has yet to write, say &quot;event %2&quot;</source>
        <translation>%1&#xa0;; pour en attendre un que le jeu n’a pas encore écrit, tapez «&#xa0;event %2&#xa0;»</translation>
    </message>
    <message>
        <source>Vacant lot</source>
        <translation>Terrain vacant</translation>
    </message>
    <message>
        <source>It was out when the city was saved, and the save does not say on which walk. The map shows the rest of its way.</source>
        <translation>Il était dehors lors de la sauvegarde, qui ne dit pas sur quelle tournée. La carte montre le reste de son chemin.</translation>
    </message>
    <message>
        <source>That is so %1. Otherwise it keeps its level.</source>
        <translation>Il en est ainsi %1. Sinon, elle garde son niveau.</translation>
    </message>
    <message>
        <source>That is so %1. Otherwise it can rise.</source>
        <translation>Il en est ainsi %1. Sinon, elle peut évoluer.</translation>
    </message>
    <message>
        <source>No market&apos;s trader passes it.</source>
        <translation>Aucune marchande ne passe devant.</translation>
    </message>
    <message>
        <source>A trader passes it, so that will come if her market has any. This verdict goes by the goods that the house had when the city was saved.</source>
        <translation>Une marchande passe devant&#xa0;: cela viendra si son marché en a. Ce verdict repose sur les biens que la maison avait lors de la sauvegarde.</translation>
    </message>
    <message>
        <source>%1 buildings are never passed by a prefect</source>
        <translation>%1 bâtiments ne voient jamais passer de préfet</translation>
    </message>
    <message>
        <source>is never passed by an engineer</source>
        <translation>ne voit jamais passer d’ingénieur</translation>
    </message>
    <message>
        <source>%1 buildings are never passed by an engineer</source>
        <translation>%1 bâtiments ne voient jamais passer d’ingénieur</translation>
    </message>
    <message>
        <source>will run out of food: no market&apos;s trader passes it</source>
        <translation>va manquer de nourriture&#xa0;: aucune marchande ne passe devant</translation>
    </message>
    <message>
        <source>%1 houses will run out of food: no market&apos;s trader passes them</source>
        <translation>%1 maisons vont manquer de nourriture&#xa0;: aucune marchande ne passe devant</translation>
    </message>
    <message numerus="yes">
        <source>%n vacant lot(s)</source>
        <translation>
            <numerusform>%n terrain vacant</numerusform>
            <numerusform>%n terrains vacants</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody lives there yet.</source>
        <translation>Personne n’y habite encore.</translation>
    </message>
    <message>
        <source>with these answers it holds no block</source>
        <translation>avec ces réponses, il ne contient aucun bloc</translation>
    </message>
    <message>
        <source>lines that start with # are read as comments; if they are rows, say what # means, or put [code] and [/code] round the grid</source>
        <translation>les lignes qui commencent par # sont lues comme des commentaires&#xa0;; si ce sont des rangées, dites ce que signifie #, ou entourez la grille de [code] et [/code]</translation>
    </message>
    <message>
        <source>First drag over the area for the block, with the Select tool</source>
        <translation>Tracez d’abord la zone du bloc avec l’outil de sélection</translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) at its edge (loses its|lose their) road</source>
        <translation>
            <numerusform>%n maison en bordure perd sa route</numerusform>
            <numerusform>%n maisons en bordure perdent leur route</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 people if no service lapsed</source>
        <translation>%1 habitants sans interruption de service</translation>
    </message>
    <message>
        <source>A house falls back when a service lapses, however seldom, so only those that it always has are counted. Problems lists the others.</source>
        <translation>Une maison régresse dès qu’un service s’interrompt, même rarement&#xa0;: seuls comptent ceux qu’elle a toujours. L’onglet Problèmes liste les autres.</translation>
    </message>
    <message>
        <source>It is set aside while the trace&apos;s animals are paged. To run it, turn off Drives paging in the Settings tab.</source>
        <translation>Il est mis de côté tant que les animaux de la trace sont paginés. Pour l’animer, décochez «&#xa0;Pilote la pagination&#xa0;» dans l’onglet Réglages.</translation>
    </message>
    <message>
        <source>The trace&apos;s animals take the place of the map&apos;s herds.</source>
        <translation>Les animaux de la trace remplacent les troupeaux de la carte.</translation>
    </message>
    <message>
        <source>No setting avoids every pop-in: paging cannot help an animal that begins on screen, or a jump of the camera.</source>
        <translation>Aucun réglage n’évite toute apparition&#xa0;: la pagination ne peut rien pour un animal qui naît à l’écran, ni pour un saut de la caméra.</translation>
    </message>
    <message>
        <source>%1 These kinds still pop in: %2. Leave out any that are no animals.</source>
        <translation>%1 Ces types apparaissent encore&#xa0;: %2. Écartez ceux qui ne sont pas des animaux.</translation>
    </message>
    <message>
        <source>In your game&apos;s units, a page is %1 across, and all within %2 is awake</source>
        <translation>Dans les unités de votre jeu, une page fait %1 de côté, et tout est éveillé à moins de %2</translation>
    </message>
    <message>
        <source>Slowest (ms)</source>
        <translation>La plus lente (ms)</translation>
    </message>
    <message>
        <source>Tried on %1 of play.</source>
        <translation>Essayé sur %1 de jeu.</translation>
    </message>
    <message numerus="yes">
        <source>Your game had %n pop-in(s).</source>
        <translation>
            <numerusform>Votre jeu a eu %n apparition.</numerusform>
            <numerusform>Votre jeu a eu %n apparitions.</numerusform>
        </translation>
    </message>
    <message>
        <source>As it is set now: %1, and %2 ms.</source>
        <translation>Avec le réglage actuel&#xa0;: %1, et %2 ms.</translation>
    </message>
    <message>
        <source>Cheapest within the budget</source>
        <translation>Le moins cher dans le budget</translation>
    </message>
    <message>
        <source>Tune paging finds the cheapest leaf and radius with no pop-in. It counts %1 µs for a think, %2 for a wake and %3 for a page load: enter your game&apos;s own in the Settings tab.</source>
        <translation>Ce calcul trouve la feuille et le rayon les moins chers sans apparition. Il compte %1 µs par réflexion, %2 par réveil et %3 par chargement de page&#xa0;: saisissez les coûts de votre jeu dans l’onglet Réglages.</translation>
    </message>
    <message>
        <source>does not finish. Its orders no longer lead to %1: route it again</source>
        <translation>ne termine pas. Ses ordres ne mènent plus à %1&#xa0;: relancez le routage</translation>
    </message>
    <message>
        <source>the table is for apparent wind, and a polar is for true wind</source>
        <translation>la table est en vent apparent, alors qu’une polaire est en vent réel</translation>
    </message>
    <message>
        <source>No boat has a route yet. Press Route in the Advisor</source>
        <translation>Aucun bateau n’a encore de route. Lancez le routage dans le Conseiller</translation>
    </message>
    <message>
        <source>%1 does not reach the finish clear of land and zones. Press Route in the Advisor</source>
        <translation>%1 n’atteint pas l’arrivée en évitant la terre et les zones. Lancez le routage dans le Conseiller</translation>
    </message>
    <message>
        <source>%1 is too narrow, or too near the shore, for an update every %2 s</source>
        <translation>%1 est trop étroite, ou trop près de la côte, pour une mise à jour toutes les %2 s</translation>
    </message>
    <message>
        <source>Land closes the way to %1, or the channel is too tight for an update every %2 s</source>
        <translation>La terre ferme le passage vers %1, ou le chenal est trop étroit pour une mise à jour toutes les %2 s</translation>
    </message>
    <message>
        <source>No way to %1 was found. The boat may not point high enough, or the water may be too tight for an update every %2 s</source>
        <translation>Aucun passage vers %1 n’a été trouvé. Le bateau ne remonte peut-être pas assez au vent, ou l’eau est trop étroite pour une mise à jour toutes les %2 s</translation>
    </message>
    <message>
        <source>Drop a GRIB forecast and a polar on the chart, click a start and a finish, and press Route.</source>
        <translation>Déposez un GRIB et une polaire sur la carte, cliquez un départ et une arrivée, puis lancez le routage.</translation>
    </message>
    <message>
        <source>The water is tight, so the race&apos;s update becomes %1 s</source>
        <translation>L’eau est étroite&#xa0;: la mise à jour de la course passe à %1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 (finds|find) no route. %2.</source>
        <translation>
            <numerusform>%n sur %1 ne trouve pas de route. %2.</numerusform>
            <numerusform>%n sur %1 ne trouvent pas de route. %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The polar is the built-in %1, a made-up boat</source>
        <translation>La polaire est la polaire intégrée %1, d’un bateau fictif</translation>
    </message>
    <message>
        <source>Polar: %1</source>
        <translation>Polaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>The wind is built in, and is no forecast</source>
        <translation>Le vent est intégré, ce n’est pas une prévision</translation>
    </message>
    <message>
        <source>The polar begins at %1 kn of wind, so its speeds in less are guessed</source>
        <translation>La polaire commence à %1 nd de vent&#xa0;: en deçà, ses vitesses sont estimées</translation>
    </message>
    <message>
        <source>it has changed since the document last followed it, and those changes would be lost: write to another name</source>
        <translation>il a changé depuis que le document l’a suivi, et ces changements seraient perdus&#xa0;: écrivez sous un autre nom</translation>
    </message>
    <message>
        <source>the trace is empty until the game writes it, or you choose another: %1</source>
        <translation>la trace reste vide jusqu’à ce que le jeu l’écrive, ou que vous en choisissiez une autre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Game&apos;s waking</source>
        <translation>Réveil dans le jeu</translation>
    </message>
    <message>
        <source>How far from the player the game wakes a sleeping entity, on average.</source>
        <translation>À quelle distance du joueur le jeu réveille une entité endormie, en moyenne.</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Distance moyenne</translation>
    </message>
    <message>
        <source>Not paged</source>
        <translation>Non paginés</translation>
    </message>
    <message>
        <source>Kinds that are no animals, such as bullets. Our paging and its tuning leave them out.</source>
        <translation>Les types qui ne sont pas des animaux, comme les balles. Notre pagination et son réglage les ignorent.</translation>
    </message>
    <message>
        <source>The trace is empty until %1. Its t should count seconds from the start of the play</source>
        <translation>La trace est vide jusqu’à %1. Son t doit compter les secondes depuis le début de la partie</translation>
    </message>
    <message>
        <source>Zeus model file</source>
        <translation>Fichier Zeus model</translation>
    </message>
    <message>
        <source>Figure model file</source>
        <translation>Fichier Figure model</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; may be the same figure; rename or remove one</source>
        <translation>les colonnes « %1 » et « %2 » désignent peut-être la même grandeur ; renommez-en ou supprimez-en une</translation>
    </message>
</context>
</TS>
