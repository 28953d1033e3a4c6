<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BlockNameText</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>My blocks already has a block called “%1”.</source>
        <translation>Mes îlots contient déjà un îlot nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose &amp;another name</source>
        <translation>Choisir un &amp;autre nom</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>Le &amp;remplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Five boats beat out of Brest, and one runs aground. Add a breakpoint on grounding, then zoom in on the shore edge that it hits.</source>
        <translation>Cinq bateaux sortent de Brest au près, et l’un d’eux s’échoue. Ajoutez un point d’arrêt sur grounding, puis zoomez sur le trait de côte qu’il heurte.</translation>
    </message>
    <message>
        <source>A town, a race and wild herds on one clock. A walker, a boat or an animal tells you the rule behind what it is doing.</source>
        <translation>Une ville, une course et des troupeaux sauvages sur une même horloge. Un promeneur, un bateau ou un animal vous dit la règle qui le fait agir.</translation>
    </message>
    <message>
        <source>A race of many days, across the 180th meridian. Speed time up, and watch the tracks and the ranking.</source>
        <translation>Une course de plusieurs jours, à travers le 180e méridien. Accélérez le temps, et suivez les traces et le classement.</translation>
    </message>
    <message>
        <source>714 km of generated sea and land. Go to the player and walk with the arrow keys: pages of animals wake ahead, and sleep behind.</source>
        <translation>714 km de mers et de terres générées. Allez au joueur et marchez avec les flèches&#xa0;: les pages d’animaux s’éveillent devant lui, et s’endorment derrière.</translation>
    </message>
    <message>
        <source>A watchman at each speed value from 0 to 18. The column by each road stands where he turns round.</source>
        <translation>Un garde pour chaque valeur de vitesse, de 0 à 18. La colonne au bord de chaque route marque l’endroit où il fait demi-tour.</translation>
    </message>
    <message>
        <source>One fountain and one infirmary serve this whole street, because their walkers take the long way home. The superintendent cannot, which is why the far houses may burn. Ask the Advisor where more maintenance offices should go.</source>
        <translation>Une fontaine et une infirmerie desservent toute cette rue, car leurs marcheurs rentrent par le long chemin. Le surintendant ne le peut pas&#xa0;: les maisons éloignées risquent donc de brûler. Demandez au Conseiller où placer d’autres bureaux d’entretien.</translation>
    </message>
    <message>
        <source>A whole city that feeds itself. Erase some gardens or a fountain, and watch the summary. Then ask the Advisor to raise the houses again.</source>
        <translation>Une cité entière qui se nourrit elle-même. Effacez des jardins ou une fontaine, et regardez le résumé. Puis demandez au Conseiller de relever les maisons.</translation>
    </message>
    <message>
        <source>A town under the rules of Caesar 3. Click a temple for its four walks, or a house for what holds it back. Then hold a road beside a loop.</source>
        <translation>Une ville aux règles de Caesar 3. Cliquez un temple pour ses quatre tournées, ou une maison pour ce qui la bloque. Puis approchez une route d’une boucle.</translation>
    </message>
    <message>
        <source>The router steers this boat out of harbour and round two capes. Press Route in the Advisor to see how, then hover anywhere for the best way there.</source>
        <translation>Le routeur fait sortir ce bateau du port et doubler deux caps. Cliquez sur Router dans Conseils pour voir comment, puis survolez un point pour connaître la meilleure route qui y mène.</translation>
    </message>
    <message>
        <source>A recorded play of a small game with a bug. Add a breakpoint on pop_in and play. Then press Tune paging in the Advisor.</source>
        <translation>Une partie enregistrée d’un petit jeu qui a un bogue. Ajoutez un point d’arrêt sur pop_in et lancez. Puis choisissez Régler la pagination dans le conseiller.</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>A place, a time or an entity</source>
        <translation>Un lieu, un instant ou une entité</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Fold or unfold the legend</source>
        <translation>Replier ou déplier la légende</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Ouvert avec des avertissements</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Edits change the map from the start, and this moment is simulated again.</source>
        <translation>Les modifications changent la carte dès le début, et cet instant est simulé de nouveau.</translation>
    </message>
    <message>
        <source>Edits happen at the time cursor, and the past stays as it was.</source>
        <translation>Les modifications ont lieu au curseur de temps, et le passé reste tel quel.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop where it has got to</source>
        <translation>S’arrêter là</translation>
    </message>
    <message>
        <source>Edits:</source>
        <translation>Modifier&#xa0;:</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Dès le début</translation>
    </message>
</context>
<context>
    <name>OverwritingText</name>
    <message>
        <source>Cannot save</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>Un autre programme a modifié %1 depuis que vous l’avez ouvert ou enregistré. L’écraser ferait perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ParameterEditor</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>PerformancePlots</name>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Makes each tick take longer. The game slows, and its results stay the same.</source>
        <translation>Allonge chaque tick. Le jeu ralentit, mais ses résultats restent les mêmes.</translation>
    </message>
    <message>
        <source>Added load</source>
        <translation>Charge ajoutée</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> Mio</translation>
    </message>
    <message>
        <source>The editor&apos;s own memory for tiles. It changes no result.</source>
        <translation>La mémoire que l’éditeur lui-même réserve aux cases. Elle ne change aucun résultat.</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Taille du cache</translation>
    </message>
    <message>
        <source>Tick rate and load</source>
        <translation>Cadence et charge</translation>
    </message>
    <message>
        <source>Tick time</source>
        <translation>Durée du tick</translation>
    </message>
    <message>
        <source>Real cache</source>
        <translation>Cache réel</translation>
    </message>
</context>
<context>
    <name>PlaybackSpeed</name>
    <message>
        <source>%1 h/s</source>
        <translation>%1 h/s</translation>
    </message>
    <message>
        <source>%1 min/s</source>
        <translation>%1 min/s</translation>
    </message>
    <message>
        <source>%1 s/s</source>
        <translation>%1 s/s</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Text, which merges in git (*.roam)</source>
        <translation>Texte, fusionnable dans git (*.roam)</translation>
    </message>
    <message>
        <source>Database, for large worlds (*.roamdb)</source>
        <translation>Base de données, pour les grands mondes (*.roamdb)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>%1

The details list all %2 warnings.</source>
        <translation>%1

Les détails donnent les %2 avertissements.</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>Défilement</translation>
    </message>
</context>
<context>
    <name>TiledImages</name>
    <message>
        <source>%1 cannot be read, so plain colours stand in for it</source>
        <translation>%1 est illisible&#xa0;: des couleurs unies la remplacent</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 pixels, so plain colours stand in for it</source>
        <translation>%1 dépasse la limite de %2 pixels&#xa0;: des couleurs unies la remplacent</translation>
    </message>
</context>
<context>
    <name>ToolPalette</name>
    <message>
        <source>Search the palette</source>
        <translation>Chercher dans la palette</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Chercher…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Taille %1</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Taille du pinceau</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>How far one step goes</source>
        <translation>La longueur d’un pas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Click to tell time by another ruler</source>
        <translation>Cliquez pour changer d’échelle de temps</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise chronologique</translation>
    </message>
    <message>
        <source>Copy the hash</source>
        <translation>Copier l’empreinte</translation>
    </message>
    <message>
        <source>The state&apos;s hash, as roamscope-cli run prints it. Click to copy it.</source>
        <translation>L’empreinte de l’état, telle que l’affiche roamscope-cli run. Cliquez pour la copier.</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Que voulez-vous faire&#xa0;?</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Ou ouvrez un exemple</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Look at the map behind this card</source>
        <translation>Voir la carte derrière cet accueil</translation>
    </message>
    <message>
        <source>Paste a block…</source>
        <translation>Coller un bloc…</translation>
    </message>
    <message>
        <source>A Zeus block from a forum or a spreadsheet</source>
        <translation>Un bloc de Zeus venant d’un forum ou d’un tableur</translation>
    </message>
    <message>
        <source>A Roamscope map, a Tiled map, layout text or a workbook</source>
        <translation>Une carte Roamscope, une carte Tiled, un plan en texte ou un classeur</translation>
    </message>
</context>
<context>
    <name>roam::desktop::AdvisorPanel</name>
    <message>
        <source>Show it on the map</source>
        <translation>Montrer sur la carte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>The best so far:</source>
        <translation>Le meilleur pour l’instant&#xa0;:</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Cancelled. The best so far is not confirmed.</source>
        <translation>Annulé. Le meilleur résultat obtenu n’est pas confirmé.</translation>
    </message>
    <message>
        <source>Nothing on this map has an advisor.</source>
        <translation>Rien sur cette carte n’a de conseiller.</translation>
    </message>
    <message>
        <source>%1 The search does not see Live edits that come after its start, so a run may differ.</source>
        <translation>%1 La recherche ne voit pas les modifications en direct qui suivent son point de départ&#xa0;: la simulation peut donc différer.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::BlockActions</name>
    <message>
        <source>Save to My &amp;blocks…</source>
        <translation>Enregistrer dans &amp;Mes îlots…</translation>
    </message>
    <message>
        <source>Block l&amp;ibrary…</source>
        <translation>&amp;Bibliothèque d’îlots…</translation>
    </message>
    <message>
        <source>Copy picture &amp;sheet</source>
        <translation>Copier la &amp;planche illustrée</translation>
    </message>
    <message>
        <source>&amp;Picture sheet…</source>
        <translation>Planche &amp;illustrée…</translation>
    </message>
    <message>
        <source>Save to My blocks</source>
        <translation>Enregistrer dans Mes îlots</translation>
    </message>
    <message>
        <source>“%1” is in My blocks, at the top of the palette</source>
        <translation>«&#xa0;%1&#xa0;» est dans Mes îlots, en haut de la palette</translation>
    </message>
    <message>
        <source>Judging the city…</source>
        <translation>Évaluation de la cité…</translation>
    </message>
    <message>
        <source>Cannot make the sheet</source>
        <translation>Impossible de créer la planche</translation>
    </message>
    <message>
        <source>The picture sheet is on the clipboard</source>
        <translation>La planche illustrée est dans le presse-papiers</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 a été exporté</translation>
    </message>
    <message>
        <source>One of My blocks cannot be read: %1</source>
        <translation>Un fichier de Mes îlots est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Standing alone, it has %1</source>
        <translation>Seul, il compte %1</translation>
    </message>
</context>
<context>
    <name>roam::desktop::BlockDialog</name>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>Paste or type a block here</source>
        <translation>Collez ou saisissez un bloc ici</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Comment il a été lu</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>Le bloc</translation>
    </message>
    <message>
        <source>What each sign means</source>
        <translation>Sens de chaque signe</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Feuille&#xa0;: %1</translation>
    </message>
    <message>
        <source>The text is too long to be shown here.</source>
        <translation>Le texte est trop long pour être affiché ici.</translation>
    </message>
    <message>
        <source>Copy a block from a forum or a spreadsheet, and paste it on the left. It may be letters or words, with a legend, a title and code tags.</source>
        <translation>Copiez un bloc depuis un forum ou un tableur, et collez-le à gauche. Il peut être fait de lettres ou de mots, avec une légende, un titre et des balises de code.</translation>
    </message>
    <message>
        <source>No block was found: %1</source>
        <translation>Aucun bloc n’a été trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is exact layout text, and nothing was guessed.</source>
        <translation>C’est un plan en texte exact, et rien n’a été deviné.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::BlockLibraryDialog</name>
    <message>
        <source>Block library</source>
        <translation>Bibliothèque d’îlots</translation>
    </message>
    <message>
        <source>Search the blocks</source>
        <translation>Rechercher un îlot</translation>
    </message>
    <message>
        <source>Search by name, or by words such as “elite” or “townhouse”</source>
        <translation>Rechercher par nom, ou par des mots comme «&#xa0;élite&#xa0;» ou «&#xa0;maison de ville&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Stamp</source>
        <translation>&amp;Poser</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>To add a block of your own, select it on the map and choose Save to My blocks.</source>
        <translation>Pour ajouter un îlot à vous, sélectionnez-le sur la carte et choisissez Enregistrer dans Mes îlots.</translation>
    </message>
    <message>
        <source>Rename block</source>
        <translation>Renommer l’îlot</translation>
    </message>
    <message>
        <source>Delete block</source>
        <translation>Supprimer l’îlot</translation>
    </message>
    <message>
        <source>Delete “%1” from My blocks? This cannot be undone. Cities in which it is stamped stay as they are.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de Mes îlots&#xa0;? Cette action est définitive. Les cités où il est posé ne changent pas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Export block</source>
        <translation>Exporter l’îlot</translation>
    </message>
    <message>
        <source>Import block</source>
        <translation>Importer un îlot</translation>
    </message>
    <message>
        <source>Blocks (*.roam *.txt)</source>
        <translation>Îlots (*.roam *.txt)</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Importation de %1…</translation>
    </message>
</context>
<context>
    <name>roam::desktop::BreakpointPanel</name>
    <message>
        <source>New breakpoint</source>
        <translation>Nouveau point d’arrêt</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Arrêts</translation>
    </message>
    <message>
        <source>Add a breakpoint</source>
        <translation>Ajouter un point d’arrêt</translation>
    </message>
    <message>
        <source>Remove the breakpoint</source>
        <translation>Retirer le point d’arrêt</translation>
    </message>
    <message>
        <source>On an &amp;event</source>
        <translation>Sur un é&amp;vénement</translation>
    </message>
    <message>
        <source>On a &amp;field</source>
        <translation>Sur un &amp;champ</translation>
    </message>
    <message>
        <source>On entering an &amp;area</source>
        <translation>À l’entrée d’une &amp;zone</translation>
    </message>
    <message>
        <source>Type a condition…</source>
        <translation>Saisissez une condition…</translation>
    </message>
    <message>
        <source>An event, or a field or total and a comparison. Join them with &quot;and&quot; and &quot;or&quot;.</source>
        <translation>Un événement, ou bien un champ ou un total suivi d’une comparaison. Reliez-les par «&#xa0;and&#xa0;» et «&#xa0;or&#xa0;».</translation>
    </message>
    <message>
        <source>On a &amp;total</source>
        <translation>Sur un &amp;total</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Playback stops when a condition fires. Choose one with +, or type one such as %1.</source>
        <translation>La lecture s’arrête quand une condition se réalise. Choisissez-en une avec +, ou saisissez par exemple %1.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::CommandList</name>
    <message>
        <source>Type a command&apos;s name…</source>
        <translation>Saisissez le nom d’une commande…</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Chercher parmi les commandes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Hide overlay › %1</source>
        <translation>Masquer la surcouche › %1</translation>
    </message>
    <message>
        <source>Show overlay › %1</source>
        <translation>Afficher la surcouche › %1</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Trouver une commande</translation>
    </message>
</context>
<context>
    <name>roam::desktop::DiskBanner</name>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Réenregistrer</translation>
    </message>
    <message>
        <source>Write the file again</source>
        <translation>Écrit de nouveau le fichier</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk.</source>
        <translation>%1 n’est plus sur le disque.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Un autre programme a modifié %1.</translation>
    </message>
    <message>
        <source>Show the file as it is now</source>
        <translation>Afficher le fichier tel qu’il est maintenant</translation>
    </message>
    <message>
        <source>Go on with this version, which may then replace the file</source>
        <translation>Continuer avec cette version, qui pourra remplacer le fichier</translation>
    </message>
</context>
<context>
    <name>roam::desktop::DocumentController</name>
    <message>
        <source>Save often: there is no recovery copy of your changes. %1</source>
        <translation>Enregistrez souvent&#xa0;: vos modifications n’ont pas de copie de secours. %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>This map needs %1, which is not where it was.

%2</source>
        <translation>Cette carte a besoin de %1, qui n’est plus à sa place.

%2</translation>
    </message>
    <message>
        <source>&amp;Find the file…</source>
        <translation>&amp;Chercher le fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Chercher %1</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Opened with warnings</source>
        <translation>Ouvert avec des avertissements</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>%1

Your changes are still in the window, and nothing on the disk has been touched.</source>
        <translation>%1

Vos modifications sont toujours dans la fenêtre, et rien n’a changé sur le disque.</translation>
    </message>
    <message>
        <source>Save &amp;elsewhere…</source>
        <translation>Enregistrer a&amp;illeurs…</translation>
    </message>
    <message>
        <source>Saved with warnings</source>
        <translation>Enregistré avec des avertissements</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Récupérer un travail non enregistré</translation>
    </message>
    <message>
        <source>Roamscope stopped with unsaved changes to %1. The last was on %2.

Recovering opens them, and changes no file until you save.</source>
        <translation>Roamscope s’est arrêté sans enregistrer les modifications de %1, dont la dernière date du %2.

Aucun fichier ne sera modifié tant que vous n’aurez pas enregistré le travail récupéré.</translation>
    </message>
    <message>
        <source>d MMMM yyyy &apos;at&apos; HH:mm</source>
        <translation>d MMMM yyyy &apos;à&apos; HH:mm</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>Récupération de %1…</translation>
    </message>
    <message>
        <source>Cannot recover</source>
        <translation>Récupération impossible</translation>
    </message>
    <message>
        <source>Recovered. Save to keep these changes.</source>
        <translation>Travail récupéré. Enregistrez pour garder ces modifications.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Paste a block</source>
        <translation>Coller un bloc</translation>
    </message>
    <message>
        <source>&amp;Open as a new map</source>
        <translation>&amp;Ouvrir dans une nouvelle carte</translation>
    </message>
</context>
<context>
    <name>roam::desktop::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Live edits</source>
        <translation>Modifications en &amp;direct</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Le presse-papiers</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Rien n’a été copié. %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>roam::desktop::EventPanel</name>
    <message>
        <source>Selected</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Type d’événement</translation>
    </message>
    <message>
        <source>Filter the events</source>
        <translation>Filtrer les événements</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtrer…</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message>
        <source>Only the events of the selected entity</source>
        <translation>Seulement les événements de l’entité sélectionnée</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The first %1 events are no longer listed.</source>
        <translation>Les %1 premiers événements ne sont plus listés.</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Notable events</source>
        <translation>Notables</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ExampleActions</name>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Ouvrir un exem&amp;ple</translation>
    </message>
    <message>
        <source>Start a &amp;job</source>
        <translation>Commencer une &amp;tâche</translation>
    </message>
    <message>
        <source>&amp;Welcome card</source>
        <translation>Accuei&amp;l</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ExperimentController</name>
    <message>
        <source>New experiment</source>
        <translation>Nouvelle expérience</translation>
    </message>
    <message>
        <source>Unsaved results</source>
        <translation>Résultats non enregistrés</translation>
    </message>
    <message>
        <source>The experiment&apos;s results are in no file. Export them?</source>
        <translation>Les résultats de l’expérience ne sont dans aucun fichier. Les exporter&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the experiment on %1?</source>
        <translation>Enregistrer l’expérience sur %1&#xa0;?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Opened with warnings</source>
        <translation>Ouvert avec des avertissements</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Enregistrer l’expérience</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>The name must end in %1</source>
        <translation>Le nom doit se terminer par %1</translation>
    </message>
    <message>
        <source>Looking for the map&apos;s file…</source>
        <translation>Recherche du fichier de la carte…</translation>
    </message>
    <message>
        <source>An experiment names its map&apos;s file, and no file holds %1 as it is now.</source>
        <translation>Une expérience désigne le fichier de sa carte, et aucun fichier ne contient %1 dans son état actuel.</translation>
    </message>
    <message>
        <source>Save the &amp;map</source>
        <translation>Enregistrer la &amp;carte</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ExperimentForm</name>
    <message>
        <source>Use the open map</source>
        <translation>Utiliser la carte ouverte</translation>
    </message>
    <message>
        <source>Take the map of the main window, and follow its edits</source>
        <translation>Prend la carte de la fenêtre principale, et suit ses modifications</translation>
    </message>
    <message>
        <source>Length of each run</source>
        <translation>Durée de chaque essai</translation>
    </message>
    <message>
        <source>Such as 90s, 10min or 24h; with a city, also 2mo or 1y</source>
        <translation>Par exemple 90s, 10min ou 24h&#xa0;; avec une cité, aussi 2mo ou 1y</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Mise en régime</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>The start of each run, which metrics and events leave out</source>
        <translation>Le début de chaque essai, dont les mesures et les événements ne tiennent pas compte</translation>
    </message>
    <message>
        <source>With none, the figures of the modules&apos; summaries are collected.</source>
        <translation>À défaut, les chiffres du résumé de chaque module sont relevés.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Run each for</source>
        <translation>Durée d’un essai</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>%1, as it is open</source>
        <translation>%1, telle qu’elle est ouverte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ExperimentWindow</name>
    <message>
        <source>Debug this run</source>
        <translation>Déboguer cet essai</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Experiment</source>
        <translation>&amp;Expérience</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>Ré&amp;sultats</translation>
    </message>
    <message>
        <source>&amp;New experiment</source>
        <translation>&amp;Nouvelle expérience</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Experiments (*.experiment)</source>
        <translation>Expériences (*.experiment)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Debug this run</source>
        <translation>&amp;Déboguer cet essai</translation>
    </message>
    <message>
        <source>Export the &amp;runs as CSV…</source>
        <translation>Exporter les &amp;essais en CSV…</translation>
    </message>
    <message>
        <source>Export the plot&apos;s &amp;figures as CSV…</source>
        <translation>Exporter les &amp;chiffres du graphique en CSV…</translation>
    </message>
    <message>
        <source>Export the &amp;plot as PNG…</source>
        <translation>Exporter le &amp;graphique en PNG…</translation>
    </message>
    <message>
        <source>Load &amp;shards…</source>
        <translation>Charger des f&amp;ragments…</translation>
    </message>
    <message>
        <source>Open the selected run in the main window, at its last tick</source>
        <translation>Ouvre l’essai sélectionné dans la fenêtre principale, à son dernier tick</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Write a line for each run, as roamscope-cli sweep does</source>
        <translation>Écrit une ligne par essai, comme roamscope-cli sweep</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Arrêt&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 essais sur %2</translation>
    </message>
    <message>
        <source>%1, from before the experiment or its map was changed</source>
        <translation>%1, d’avant la modification de l’expérience ou de sa carte</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Load shards</source>
        <translation>Charger des fragments</translation>
    </message>
    <message>
        <source>Shards (*.shard)</source>
        <translation>Fragments (*.shard)</translation>
    </message>
    <message>
        <source>Cannot load the shards</source>
        <translation>Chargement des fragments impossible</translation>
    </message>
</context>
<context>
    <name>roam::desktop::FieldTable</name>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>&amp;Plot over time</source>
        <translation>&amp;Tracer dans le temps</translation>
    </message>
    <message>
        <source>&amp;Run back to its last change</source>
        <translation>&amp;Remonter à son dernier changement</translation>
    </message>
    <message>
        <source>%1 did not change before now</source>
        <translation>%1 n’a pas changé jusqu’ici</translation>
    </message>
    <message>
        <source>&amp;Break when it changes</source>
        <translation>S’&amp;arrêter quand il change</translation>
    </message>
</context>
<context>
    <name>roam::desktop::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Reco&amp;ver unsaved work…</source>
        <translation>Ré&amp;cupérer un travail non enregistré…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover</source>
        <translation>Il n’y a aucun travail à récupérer</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Map as PNG…</source>
        <translation>&amp;Carte en PNG…</translation>
    </message>
    <message>
        <source>&amp;Events as JSON Lines…</source>
        <translation>É&amp;vénements en JSON Lines…</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Import de %1…</translation>
    </message>
    <message>
        <source>Cannot import</source>
        <translation>Import impossible</translation>
    </message>
    <message>
        <source>Cannot make the map</source>
        <translation>Création de la carte impossible</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The first %1 events are no longer held. roamscope-cli run --events writes them all.</source>
        <translation>Les %1 premiers événements ne sont plus en mémoire. roamscope-cli run --events les écrit tous.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Export de %1…</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export impossible</translation>
    </message>
    <message>
        <source>Exported with warnings</source>
        <translation>Exporté avec des avertissements</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Fichier %1 importé</translation>
    </message>
    <message>
        <source>Imported with warnings</source>
        <translation>Importé avec des avertissements</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>The selection&apos;s &amp;fields over time as CSV…</source>
        <translation>C&amp;hamps de la sélection dans le temps, en CSV…</translation>
    </message>
    <message>
        <source>Replaying the run…</source>
        <translation>La simulation est rejouée…</translation>
    </message>
    <message>
        <source>Exported its fields from the start up to %1</source>
        <translation>Champs exportés du début jusqu’à %1</translation>
    </message>
    <message>
        <source>Paste a &amp;block…</source>
        <translation>Coller un &amp;bloc…</translation>
    </message>
    <message>
        <source>Maps, layouts and sailing files (%1)</source>
        <translation>Cartes, plans et fichiers de voile (%1)</translation>
    </message>
</context>
<context>
    <name>roam::desktop::FormsView</name>
    <message>
        <source>Imported %1</source>
        <translation>%1 importé</translation>
    </message>
</context>
<context>
    <name>roam::desktop::HelpActions</name>
    <message>
        <source>&amp;Find a command…</source>
        <translation>&amp;Trouver une commande…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Raccourcis clavier…</translation>
    </message>
    <message>
        <source>&amp;About Roamscope</source>
        <translation>À &amp;propos de Roamscope</translation>
    </message>
    <message>
        <source>About Roamscope</source>
        <translation>À propos de Roamscope</translation>
    </message>
    <message>
        <source>Roamscope %1, a map editor and visual debugger.
Free software under the GNU GPL, version 3 or later.

Coastlines: GSHHG, by Wessel and Smith (LGPL).
Icons: Bootstrap Icons (MIT). Plots: QCustomPlot (GPL).</source>
        <translation>Roamscope %1, éditeur de cartes et débogueur visuel.
Logiciel libre sous licence GNU GPL, version 3 ou ultérieure.

Traits de côte&#xa0;: GSHHG, de Wessel et Smith (LGPL).
Icônes&#xa0;: Bootstrap Icons (MIT). Graphiques&#xa0;: QCustomPlot (GPL).</translation>
    </message>
</context>
<context>
    <name>roam::desktop::InputPanel</name>
    <message>
        <source>Live edits</source>
        <translation>Modifications en direct</translation>
    </message>
    <message>
        <source>&amp;Remove this edit</source>
        <translation>&amp;Retirer cette modification</translation>
    </message>
    <message>
        <source>Remove Live edit</source>
        <translation>Retirer une modification en direct</translation>
    </message>
    <message>
        <source> (skipped: it no longer fits)</source>
        <translation> (ignorée&#xa0;: elle ne convient plus)</translation>
    </message>
    <message>
        <source>Edits made in Live mode, the player&apos;s moves and pilot orders are logged here, and saved with the map.</source>
        <translation>Les modifications faites en direct, les déplacements du joueur et les ordres de pilotage sont consignés ici, et enregistrés avec la carte.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::Inspector</name>
    <message>
        <source>This map</source>
        <translation>Cette carte</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>The rules that applied, and every field</source>
        <translation>Les règles appliquées, et tous les champs</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Replié</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>Corriger ce problème</translation>
    </message>
</context>
<context>
    <name>roam::desktop::Keymap</name>
    <message>
        <source>  or  </source>
        <translation>  ou  </translation>
    </message>
    <message>
        <source>dragging the map</source>
        <translation>faire glisser la carte</translation>
    </message>
    <message>
        <source>walking the player and panning</source>
        <translation>déplacer le joueur et la vue</translation>
    </message>
    <message>
        <source>filling in fields</source>
        <translation>remplir les champs</translation>
    </message>
    <message>
        <source>opening the %1 menu</source>
        <translation>ouvrir le menu %1</translation>
    </message>
    <message>
        <source>moving the pointer</source>
        <translation>déplacer le pointeur</translation>
    </message>
</context>
<context>
    <name>roam::desktop::KeysDialog</name>
    <message>
        <source>&amp;Take it</source>
        <translation>La &amp;reprendre</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>New &amp;key</source>
        <translation>Nouvelle &amp;touche</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouvelle touche</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Aucune</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>Par &amp;défaut</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>Tout réta&amp;blir</translation>
    </message>
    <message>
        <source>%1 is needed for %2.</source>
        <translation>%1 sert déjà à %2.</translation>
    </message>
    <message>
        <source>%1 is already the key of %2.</source>
        <translation>%1 est déjà la touche de %2.</translation>
    </message>
    <message>
        <source>Choose a command, then press its new key.</source>
        <translation>Choisissez une commande, puis appuyez sur sa nouvelle touche.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <translation>La&amp;ngue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Roamscope will be in English the next time it starts.</source>
        <comment>Name the language of the translation</comment>
        <translation>Roamscope sera en français au prochain démarrage.</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>&amp;Redémarrer</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
</context>
<context>
    <name>roam::desktop::LinkBar</name>
    <message>
        <source>End the link, and keep the map as it is now</source>
        <translation>Rompre le lien et garder la carte telle qu’elle est</translation>
    </message>
    <message>
        <source>Follow another file…</source>
        <translation>Suivre un autre fichier…</translation>
    </message>
    <message>
        <source>Follows no file</source>
        <translation>Ne suit aucun fichier</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>Suit %1</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>Impossible de lire %1</translation>
    </message>
    <message>
        <source>Follow a file</source>
        <translation>Suivre un fichier</translation>
    </message>
    <message>
        <source>Tiled maps, worlds and LDtk projects (*.tmx *.tmj *.json *.world *.ldtk)</source>
        <translation>Cartes et mondes Tiled, projets LDtk (*.tmx *.tmj *.json *.world *.ldtk)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Opened with warnings</source>
        <translation>Ouvert avec des avertissements</translation>
    </message>
</context>
<context>
    <name>roam::desktop::LinkFollower</name>
    <message>
        <source>Link to %1</source>
        <translation>Lier à %1</translation>
    </message>
    <message>
        <source>End the link</source>
        <translation>Rompre le lien</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Suivre %1</translation>
    </message>
    <message>
        <source>Updated from %1</source>
        <translation>Mis à jour depuis %1</translation>
    </message>
    <message>
        <source>The map stays as it was. %1</source>
        <translation>La carte reste telle qu’elle était. %1</translation>
    </message>
</context>
<context>
    <name>roam::desktop::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Temps</translation>
    </message>
    <message>
        <source>&amp;Plots</source>
        <translation>&amp;Graphiques</translation>
    </message>
    <message>
        <source>Ex&amp;periments…</source>
        <translation>&amp;Expériences…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
</context>
<context>
    <name>roam::desktop::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>Click or drag to move the view</source>
        <translation>Cliquez ou faites glisser pour déplacer la vue</translation>
    </message>
</context>
<context>
    <name>roam::desktop::NameField</name>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
</context>
<context>
    <name>roam::desktop::NameList</name>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Saisissez pour chercher</translation>
    </message>
    <message>
        <source>For one entity alone, add its name: mode of boat:2</source>
        <translation>Pour une seule entité, ajoutez son nom&#xa0;: mode of boat:2</translation>
    </message>
    <message>
        <source>One of the list, or an entity&apos;s field: boat:2.loch_nm</source>
        <translation>Un nom de la liste, ou le champ d’une entité&#xa0;: boat:2.loch_nm</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>A list such as 4, 6, 8, or a range such as 1..10 or 0..100 step 25</source>
        <translation>Une liste comme 4, 6, 8, ou une plage comme 1..10 ou 0..100 step 25</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Ajouter un réglage</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>Ajouter une mesure</translation>
    </message>
    <message>
        <source>There is one run for each combination of the settings&apos; values</source>
        <translation>Il y a un essai par combinaison des valeurs des réglages</translation>
    </message>
    <message>
        <source>Each measure is a column of the results</source>
        <translation>Chaque mesure est une colonne des résultats</translation>
    </message>
</context>
<context>
    <name>roam::desktop::NewMapDialog</name>
    <message>
        <source> tiles</source>
        <translation> cases</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Haute mer</translation>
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
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ObjectGroupModel</name>
    <message>
        <source>The role is a guess.</source>
        <translation>Ce rôle est deviné.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ObjectPage</name>
    <message>
        <source>Guess</source>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>The map&apos;s objects, by class, layer, property and name</source>
        <translation>Les objets de la carte, par classe, calque, propriété et nom</translation>
    </message>
    <message>
        <source>Guess the roles that you have not given from names such as &quot;collision&quot;, &quot;spawn&quot; and &quot;player&quot;. A guess has a question mark.</source>
        <translation>Deviner les rôles que vous n’avez pas donnés d’après des noms tels que «&#xa0;collision&#xa0;», «&#xa0;spawn&#xa0;» et «&#xa0;player&#xa0;». Un rôle deviné porte un point d’interrogation.</translation>
    </message>
    <message>
        <source>The map has no objects.</source>
        <translation>La carte n’a pas d’objets.</translation>
    </message>
</context>
<context>
    <name>roam::desktop::PaintPage</name>
    <message>
        <source>Erase tiles from this layer</source>
        <translation>Effacer des tuiles de ce calque</translation>
    </message>
    <message>
        <source>On layer</source>
        <translation>Sur le calque</translation>
    </message>
    <message>
        <source>Unnamed layer</source>
        <translation>Calque sans nom</translation>
    </message>
</context>
<context>
    <name>roam::desktop::PartDialog</name>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>This file holds several maps. &amp;Choose one to open:</source>
        <translation>Ce fichier contient plusieurs cartes. &amp;Choisissez celle à ouvrir&#xa0;:</translation>
    </message>
</context>
<context>
    <name>roam::desktop::PlotDocks</name>
    <message>
        <source>%1. See the plot &quot;%2&quot;</source>
        <translation>%1. Voir le graphique «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
</context>
<context>
    <name>roam::desktop::PlotPanel</name>
    <message>
        <source>Show the table</source>
        <translation>Afficher le tableau</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Exporter en PNG</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ProblemPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>Corriger ce problème</translation>
    </message>
</context>
<context>
    <name>roam::desktop::RecentFilesMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Vider cette liste</translation>
    </message>
</context>
<context>
    <name>roam::desktop::RunBar</name>
    <message>
        <source>Runs done</source>
        <translation>Essais terminés</translation>
    </message>
    <message>
        <source>%v of %m</source>
        <translation>%v sur&#xa0;%m</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Un essai</translation>
    </message>
    <message>
        <source>%1 = %2 runs</source>
        <translation>%1 = %2 essais</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 essais</translation>
    </message>
    <message>
        <source>Run each for</source>
        <translation>Durée d’un essai</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Mise en régime</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>roam::desktop::RunTable</name>
    <message>
        <source>Double-click a run to debug it</source>
        <translation>Double-cliquez sur un essai pour le déboguer</translation>
    </message>
    <message>
        <source>The hash of the state at the end</source>
        <translation>L’empreinte de l’état final</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Court à</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SheetDialog</name>
    <message>
        <source>Drawing the sheet…</source>
        <translation>Dessin de la planche…</translation>
    </message>
    <message>
        <source>Picture sheet</source>
        <translation>Planche illustrée</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>De dessus</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isométrique</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;View:</source>
        <translation>&amp;Vue&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>&amp;Save as PNG or SVG…</source>
        <translation>&amp;Enregistrer en PNG ou SVG…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SideDocks</name>
    <message>
        <source>Click a step to go back or forward to it</source>
        <translation>Cliquez sur une étape pour y revenir</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Surcouches</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Arrêts</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problèmes (%1)</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SignList</name>
    <message>
        <source>(no answer)</source>
        <translation>(sans réponse)</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Mémorisé</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>There is nothing to ask.</source>
        <translation>Il n’y a rien à demander.</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Tapez pour chercher</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SketchView</name>
    <message>
        <source>%1: a guess</source>
        <translation>%1&#xa0;: supposition</translation>
    </message>
    <message>
        <source>%1: left out</source>
        <translation>%1&#xa0;: omis</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SolverControls</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
</context>
<context>
    <name>roam::desktop::SpreadView</name>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>The measure to plot</source>
        <translation>La mesure à tracer</translation>
    </message>
    <message>
        <source>along</source>
        <translation>selon</translation>
    </message>
    <message>
        <source>The setting on the horizontal axis</source>
        <translation>Le réglage porté en abscisse</translation>
    </message>
    <message>
        <source>by</source>
        <translation>par</translation>
    </message>
    <message>
        <source>The setting that has a colour for each value</source>
        <translation>Le réglage dont chaque valeur a sa couleur</translation>
    </message>
    <message>
        <source>Show the plot&apos;s figures</source>
        <translation>Afficher les chiffres du graphique</translation>
    </message>
    <message>
        <source>Plot of the results</source>
        <translation>Graphique des résultats</translation>
    </message>
    <message>
        <source>Waiting for the first run…</source>
        <translation>En attente du premier essai…</translation>
    </message>
    <message>
        <source>Choose what to vary and what to collect, then press Run</source>
        <translation>Choisissez quoi faire varier et quoi relever, puis appuyez sur Lancer</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TileButton</name>
    <message>
        <source>&amp;No tile</source>
        <translation>Aucune &amp;tuile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TileModel</name>
    <message>
        <source>Open</source>
        <translation>Libre</translation>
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
        <source>No role</source>
        <translation>Aucun rôle</translation>
    </message>
    <message>
        <source>Tile %1 of %2: %3</source>
        <translation>Tuile %1 de %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TilePicker</name>
    <message>
        <source>Tileset</source>
        <translation>Jeu de tuiles</translation>
    </message>
    <message>
        <source>The map has no tilesets</source>
        <translation>La carte n’a pas de jeu de tuiles</translation>
    </message>
    <message>
        <source>The tileset&apos;s tiles</source>
        <translation>Les tuiles du jeu de tuiles</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TiledLayerModel</name>
    <message>
        <source>Unnamed layer</source>
        <translation>Calque sans nom</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TiledPanel</name>
    <message>
        <source>The tiles that the map uses</source>
        <translation>Les tuiles qu’utilise la carte</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>The map&apos;s layers</source>
        <translation>Les calques de la carte</translation>
    </message>
    <message>
        <source>The role of those tiles of the layer that have none of their own</source>
        <translation>Le rôle des tuiles du calque qui n’en ont pas en propre</translation>
    </message>
    <message>
        <source>Role of the layer</source>
        <translation>Rôle du calque</translation>
    </message>
    <message>
        <source>Select tiles, then say what they are.</source>
        <translation>Sélectionnez des tuiles, puis dites ce qu’elles sont.</translation>
    </message>
    <message>
        <source>The map&apos;s layers have no tiles.</source>
        <translation>Les calques de la carte n’ont pas de tuiles.</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 tuiles</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
</context>
<context>
    <name>roam::desktop::TimeActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Play &amp;backwards</source>
        <translation>Lecture à re&amp;bours</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Pas en a&amp;vant</translation>
    </message>
    <message>
        <source>Step bac&amp;k</source>
        <translation>Pas en a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>Revenir au &amp;début</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Ral&amp;entir</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Accélérer</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>En b&amp;oucle</translation>
    </message>
    <message>
        <source>Breakpoi&amp;nt</source>
        <translation>Poi&amp;nt d’arrêt</translation>
    </message>
    <message>
        <source>P&amp;in this run to compare</source>
        <translation>Ép&amp;ingler cette simulation pour comparer</translation>
    </message>
    <message>
        <source>First &amp;difference</source>
        <translation>Pre&amp;mière différence</translation>
    </message>
    <message>
        <source>Ne&amp;xt difference</source>
        <translation>Différence &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Copy the command that replays this moment</source>
        <translation>&amp;Copier la commande qui rejoue cet instant</translation>
    </message>
    <message>
        <source>Shift+drag on the timeline to choose the range</source>
        <translation>Maj+glisser sur la frise pour choisir la plage</translation>
    </message>
    <message>
        <source>Breakpoint added: %1</source>
        <translation>Point d’arrêt ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Breakpoint removed: %1</source>
        <translation>Point d’arrêt retiré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the map first: the command line replays the file</source>
        <translation>Enregistrez d’abord la carte&#xa0;: la ligne de commande rejoue le fichier</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Go to a place or time…</source>
        <translation>Aller à un lie&amp;u ou à un instant…</translation>
    </message>
    <message>
        <source>R&amp;un to the next turn or junction</source>
        <translation>Avancer &amp;jusqu’au prochain virage ou carrefour</translation>
    </message>
    <message>
        <source>Follow the running ga&amp;me</source>
        <translation>Suivre la par&amp;tie en cours</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ToolActions</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Inspecter</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Fill terrain</source>
        <translation>&amp;Remplir de terrain</translation>
    </message>
    <message>
        <source>Rectangle of &amp;terrain</source>
        <translation>Rectangle de &amp;terrain</translation>
    </message>
    <message>
        <source>&amp;Select rectangle</source>
        <translation>&amp;Sélection rectangulaire</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>Pi&amp;voter</translation>
    </message>
    <message>
        <source>Flip along &amp;x</source>
        <translation>Retourner selon &amp;x</translation>
    </message>
    <message>
        <source>Flip along &amp;y</source>
        <translation>Retourner selon &amp;y</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Larger brush</source>
        <translation>Pinceau plus &amp;large</translation>
    </message>
    <message>
        <source>S&amp;maller brush</source>
        <translation>Pinceau plus &amp;fin</translation>
    </message>
</context>
<context>
    <name>roam::desktop::ViewActions</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Toute la carte</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom par défaut</translation>
    </message>
    <message>
        <source>Fo&amp;llow the selection</source>
        <translation>&amp;Suivre la sélection</translation>
    </message>
    <message>
        <source>Go to the pla&amp;yer</source>
        <translation>Aller au &amp;joueur</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Top-down view</source>
        <translation>V&amp;ue de dessus</translation>
    </message>
    <message>
        <source>Light t&amp;heme</source>
        <translation>Thème &amp;clair</translation>
    </message>
    <message>
        <source>Zoom in anywhere, or press %1 to go to the player</source>
        <translation>Zoomez n’importe où, ou appuyez sur %1 pour aller au joueur</translation>
    </message>
    <message>
        <source>Buildings at full height</source>
        <translation>Bâtiments en pleine hauteur</translation>
    </message>
    <message>
        <source>Buildings low</source>
        <translation>Bâtiments abaissés</translation>
    </message>
    <message>
        <source>Buildings as footprints</source>
        <translation>Bâtiments réduits à leur emprise</translation>
    </message>
    <message>
        <source>Lower the &amp;buildings</source>
        <translation>Abaisser les &amp;bâtiments</translation>
    </message>
</context>
<context>
    <name>roam::desktop::WorkspaceActions</name>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Conception</translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation>&amp;Débogage</translation>
    </message>
    <message>
        <source>&amp;Switch workspace</source>
        <translation>Changer d’&amp;espace de travail</translation>
    </message>
    <message>
        <source>&amp;Hide all panels</source>
        <translation>&amp;Masquer tous les panneaux</translation>
    </message>
    <message>
        <source>Go to the &amp;next panel</source>
        <translation>Aller au panneau &amp;suivant</translation>
    </message>
    <message>
        <source>Search the pa&amp;lette</source>
        <translation>Chercher dans la pa&amp;lette</translation>
    </message>
    <message>
        <source>&amp;Map size, modules and settings</source>
        <translation>&amp;Taille de la carte, modules et réglages</translation>
    </message>
    <message>
        <source>Reset the l&amp;ayout</source>
        <translation>&amp;Rétablir la disposition</translation>
    </message>
</context>
<context>
    <name>roam::editor::Breakpoints</name>
    <message>
        <source>Add breakpoint</source>
        <translation>Ajouter un point d’arrêt</translation>
    </message>
    <message>
        <source>Change breakpoint</source>
        <translation>Modifier un point d’arrêt</translation>
    </message>
    <message>
        <source>Remove breakpoint</source>
        <translation>Retirer un point d’arrêt</translation>
    </message>
</context>
<context>
    <name>roam::editor::BrushTool</name>
    <message>
        <source>A stroke spans at most %1 tiles: zoom in</source>
        <translation>Un trait couvre au plus %1 cases&#xa0;: zoomez</translation>
    </message>
</context>
<context>
    <name>roam::editor::ClockModel</name>
    <message>
        <source>tick %1</source>
        <translation>tick %1</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>Empreinte %1</translation>
    </message>
</context>
<context>
    <name>roam::editor::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Recharger depuis le disque</translation>
    </message>
</context>
<context>
    <name>roam::editor::EditDispatcher</name>
    <message>
        <source>%1 (Live)</source>
        <translation>%1 (en direct)</translation>
    </message>
    <message>
        <source>The Live edit &quot;%1&quot; at %2 no longer fits, and is skipped</source>
        <translation>La modification en direct «&#xa0;%1&#xa0;» à %2 ne convient plus, et est ignorée</translation>
    </message>
</context>
<context>
    <name>roam::editor::EventModel</name>
    <message>
        <source>%1 at tick %2
%3</source>
        <translation>%1 au tick %2
%3</translation>
    </message>
</context>
<context>
    <name>roam::editor::ExperimentRunner</name>
    <message>
        <source>These shards are of another experiment, map or release. Open the experiment that they were made from.</source>
        <translation>Ces fragments viennent d’une autre expérience, d’une autre carte ou d’une autre version. Ouvrez l’expérience dont ils sont issus.</translation>
    </message>
</context>
<context>
    <name>roam::editor::FieldModel</name>
    <message>
        <source>Plot over time</source>
        <translation>Tracer dans le temps</translation>
    </message>
</context>
<context>
    <name>roam::editor::InspectTool</name>
    <message>
        <source>Drag to move</source>
        <translation>Faites glisser pour déplacer</translation>
    </message>
</context>
<context>
    <name>roam::editor::Navigator</name>
    <message>
        <source>This map has no player yet: place one with Teleport</source>
        <translation>Cette carte n’a pas encore de joueur&#xa0;: placez-en un avec Téléporter</translation>
    </message>
</context>
<context>
    <name>roam::editor::PlayFollower</name>
    <message>
        <source>The trace is no longer followed. %1</source>
        <translation>La trace n’est plus suivie. %1</translation>
    </message>
</context>
<context>
    <name>roam::editor::Playback</name>
    <message>
        <source>slowed to ×%1</source>
        <translation>ralenti à ×%1</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
    <message>
        <source>No earlier event%1</source>
        <translation>Aucun événement%1 plus tôt</translation>
    </message>
    <message>
        <source>No event%1 up to %2</source>
        <translation>Aucun événement%1 jusqu’à %2</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Seconde</translation>
    </message>
    <message>
        <source>following</source>
        <translation>suit le jeu</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>slowed: %1/%2</source>
        <translation>ralenti&#xa0;: %1/%2</translation>
    </message>
    <message>
        <source>In game</source>
        <translation>En jeu</translation>
    </message>
</context>
<context>
    <name>roam::editor::RegionTool</name>
    <message>
        <source>Drag to select</source>
        <translation>Faites glisser pour sélectionner</translation>
    </message>
    <message>
        <source>Drag to move</source>
        <translation>Faites glisser pour déplacer</translation>
    </message>
</context>
<context>
    <name>roam::editor::Session</name>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Point d’arrêt&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game has started a new run</source>
        <translation>Le jeu a commencé une nouvelle partie</translation>
    </message>
</context>
<context>
    <name>roam::editor::TimeCursor</name>
    <message>
        <source>Simulating to %1</source>
        <translation>Simulation jusqu’à %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Comparing the runs</source>
        <translation>Comparaison des simulations</translation>
    </message>
    <message>
        <source>No difference found up to %1</source>
        <translation>Aucune différence jusqu’à %1</translation>
    </message>
    <message>
        <source>At %1: </source>
        <translation>À %1&#xa0;: </translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1&#xa0;: </translation>
    </message>
</context>
<context>
    <name>roam::editor::TimelineItem</name>
    <message>
        <source>Drag to scrub, Shift+drag to loop, turn the wheel to zoom</source>
        <translation>Glisser pour parcourir, Maj+glisser pour boucler, molette pour zoomer</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
</context>
<context>
    <name>roam::editor::Toolbox</name>
    <message>
        <source>Drag out the area to break in</source>
        <translation>Délimitez la zone où s’arrêter</translation>
    </message>
</context>
<context>
    <name>roam::plots::PlotCanvas</name>
    <message>
        <source>%1: </source>
        <translation>%1&#xa0;: </translation>
    </message>
</context>
</TS>
