<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>duel</name>
    <message>
        <source>A partial report cannot meet --min-score.</source>
        <translation>Ein unvollständiger Bericht kann --min-score nicht erfüllen.</translation>
    </message>
    <message>
        <source>The score is below %1.</source>
        <translation>Der Score liegt unter %1.</translation>
    </message>
    <message>
        <source>Stopped before any mutant was run.</source>
        <translation>Abgebrochen, bevor ein Mutant ausgeführt wurde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no shard. The second of four is 2/4.</source>
        <translation>„%1“ bezeichnet keinen Teil. Der zweite von vier ist 2/4.</translation>
    </message>
    <message>
        <source>Exit with status 1 if the score is lower</source>
        <translation>Mit Status 1 enden, wenn der Score niedriger ist</translation>
    </message>
    <message>
        <source>The project (default: this folder)</source>
        <translation>Das Projekt (Standard: dieser Ordner)</translation>
    </message>
    <message>
        <source>A file or folder to mutate</source>
        <translation>Eine Datei oder ein Ordner zum Mutieren</translation>
    </message>
    <message>
        <source>Java: the libraries, apart by colons</source>
        <translation>Java: die Bibliotheken, durch Doppelpunkte getrennt</translation>
    </message>
    <message>
        <source>Java: an argument for the JVM of the tests</source>
        <translation>Java: ein Argument für die JVM der Tests</translation>
    </message>
    <message>
        <source>Java: the operators, apart by commas, or all</source>
        <translation>Java: die Operatoren, durch Kommas getrennt, oder all</translation>
    </message>
    <message>
        <source>Any language: the command that builds</source>
        <translation>Jede Sprache: der Befehl zum Bauen</translation>
    </message>
    <message>
        <source>Any language: the command that tests</source>
        <translation>Jede Sprache: der Befehl zum Testen</translation>
    </message>
    <message>
        <source>The tests pass if their output holds this text</source>
        <translation>Die Tests bestehen, wenn ihre Ausgabe diesen Text enthält</translation>
    </message>
    <message>
        <source>Rules, as in Jester&apos;s mutations.cfg</source>
        <translation>Regeln wie in Jesters mutations.cfg</translation>
    </message>
    <message>
        <source>Regions to leave alone, as in Jester&apos;s ignorelist.cfg</source>
        <translation>Bereiche, die unverändert bleiben, wie in Jesters ignorelist.cfg</translation>
    </message>
    <message>
        <source>Seconds for the tests of one mutant</source>
        <translation>Sekunden für die Tests eines Mutanten</translation>
    </message>
    <message>
        <source>Mutants to run at once (default: one for each core)</source>
        <translation>Gleichzeitig ausgeführte Mutanten (Standard: einer pro Kern)</translation>
    </message>
    <message>
        <source>Run only one of N parts; see merge</source>
        <translation>Nur einen von N Teilen ausführen; siehe merge</translation>
    </message>
    <message>
        <source>Mutate only lines that changed since a git revision</source>
        <translation>Nur Zeilen mutieren, die sich seit einer Git-Revision geändert haben</translation>
    </message>
    <message>
        <source>List the mutants, and run none</source>
        <translation>Die Mutanten auflisten und keinen ausführen</translation>
    </message>
    <message>
        <source>The folder for the reports (default: in your data folder)</source>
        <translation>Der Ordner für die Berichte (Standard: in deinem Datenordner)</translation>
    </message>
    <message>
        <source>Find the tests that a project is missing</source>
        <translation>Die Tests finden, die einem Projekt fehlen</translation>
    </message>
    <message>
        <source>Join the reports of an analysis&apos;s shards</source>
        <translation>Die Teilberichte einer Analyse zusammenführen</translation>
    </message>
    <message>
        <source>A shard&apos;s folder, or its JSON report</source>
        <translation>Der Ordner eines Teils oder sein JSON-Bericht</translation>
    </message>
    <message>
        <source>The folder for the joined reports</source>
        <translation>Der Ordner für die zusammengeführten Berichte</translation>
    </message>
    <message>
        <source>Name the files to mutate.</source>
        <translation>Gib die Dateien an, die mutiert werden sollen.</translation>
    </message>
    <message>
        <source>Perl: write mutants into ./mutants, as Devel::Mutator does</source>
        <translation>Perl: Mutanten nach ./mutants schreiben, wie Devel::Mutator</translation>
    </message>
    <message>
        <source>A Perl file</source>
        <translation>Eine Perl-Datei</translation>
    </message>
    <message>
        <source>Take the .pm and .pl files of folders</source>
        <translation>Die .pm- und .pl-Dateien aus Ordnern nehmen</translation>
    </message>
    <message>
        <source>Name each file</source>
        <translation>Jede Datei nennen</translation>
    </message>
    <message>
        <source>Perl: run the tests on each mutant in ./mutants</source>
        <translation>Perl: die Tests auf jedem Mutanten in ./mutants ausführen</translation>
    </message>
    <message>
        <source>The command that tests</source>
        <translation>Der Befehl zum Testen</translation>
    </message>
    <message>
        <source>Remove the mutants that are killed</source>
        <translation>Getötete Mutanten entfernen</translation>
    </message>
    <message>
        <source>Changes nothing, as in Devel::Mutator</source>
        <translation>Ändert nichts, wie in Devel::Mutator</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Line coverage</source>
        <translation>Zeilenabdeckung</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutanten</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Überlebende</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>There was nothing to mutate.</source>
        <translation>Es gab nichts zu mutieren.</translation>
    </message>
    <message>
        <source>Score: %1 of 100 (%2)</source>
        <translation>Score: %1 von 100 (%2)</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s)</source>
        <translation>
            <numerusform>%n Mutant</numerusform>
            <numerusform>%n Mutanten</numerusform>
        </translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Where no sandbox can be had, run Java code with all your own rights</source>
        <translation>Wo keine Sandbox möglich ist, Java-Code mit all deinen Rechten ausführen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (Standard: %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Mutant Duel: plant bugs in a Java class, and catch them with tests.
With no subcommand, it opens the window.</source>
        <translation>Mutant Duel: Baue Fehler in eine Java-Klasse ein und fange sie mit Tests.
Ohne Unterbefehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>If you trust the code, --no-sandbox runs it with all your own rights instead.</source>
        <translation>Wenn du dem Code vertraust, führt --no-sandbox ihn stattdessen mit all deinen Rechten aus.</translation>
    </message>
    <message>
        <source>Start, play, inspect and export games</source>
        <translation>Spiele starten, spielen, ansehen und exportieren</translation>
    </message>
    <message>
        <source>The game&apos;s number, as &quot;game list&quot; shows it</source>
        <translation>Die Nummer des Spiels, wie „game list“ sie zeigt</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n commit(s) to %1.</source>
        <translation>
            <numerusform>%n Commit nach %1 geschrieben.</numerusform>
            <numerusform>%n Commits nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a game as a git repository with a Maven project</source>
        <translation>Ein Spiel als Git-Repository mit Maven-Projekt schreiben</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>over</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>There are no games yet. Start one with: mutant-duel game new --class FILE</source>
        <translation>Es gibt noch keine Spiele. Starte eines mit: mutant-duel game new --class FILE</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>List the games, the last played first</source>
        <translation>Die Spiele auflisten, das zuletzt gespielte zuerst</translation>
    </message>
    <message>
        <source>&quot;move&quot; must be one of: attack, defend, claim, accept, prove, hint, pass, end.</source>
        <translation>&quot;move&quot; muss einer dieser Werte sein: attack, defend, claim, accept, prove, hint, pass, end.</translation>
    </message>
    <message>
        <source>This move needs &quot;source&quot;: the Java text, as a string of valid Unicode.</source>
        <translation>Dieser Zug braucht &quot;source&quot;: den Java-Text als String aus gültigem Unicode.</translation>
    </message>
    <message>
        <source>&quot;witness&quot; must be the text of a test, as a string of valid Unicode.</source>
        <translation>&quot;witness&quot; muss der Text eines Tests sein, als String aus gültigem Unicode.</translation>
    </message>
    <message>
        <source>This move needs &quot;mutant&quot;: a mutant&apos;s number, without quotes.</source>
        <translation>Dieser Zug braucht &quot;mutant&quot;: die Nummer eines Mutanten, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The line is not JSON in UTF-8: %1 at byte %2. Send one whole move a line.</source>
        <translation>Die Zeile ist kein JSON in UTF-8: %1 bei Byte %2. Sende pro Zeile einen ganzen Zug.</translation>
    </message>
    <message>
        <source>A move is a JSON object, such as {&quot;move&quot;:&quot;pass&quot;}.</source>
        <translation>Ein Zug ist ein JSON-Objekt, etwa {&quot;move&quot;:&quot;pass&quot;}.</translation>
    </message>
    <message>
        <source>A line may have at most %1 MiB.</source>
        <translation>Eine Zeile darf höchstens %1 MiB lang sein.</translation>
    </message>
    <message>
        <source>A player&apos;s name has 1 to %1 printable characters.</source>
        <translation>Ein Spielername hat 1 bis %1 druckbare Zeichen.</translation>
    </message>
    <message>
        <source>The most assertions in a test</source>
        <translation>Höchstzahl der Assertions in einem Test</translation>
    </message>
    <message>
        <source>The most calls into the class</source>
        <translation>Höchstzahl der Aufrufe der Klasse</translation>
    </message>
    <message>
        <source>What tests may use besides JUnit, or &quot;none&quot;</source>
        <translation>Was Tests außer JUnit verwenden dürfen, oder „none“</translation>
    </message>
    <message>
        <source>Free play, two people in turns, or the side that you take against the computer</source>
        <translation>Freies Spiel, zwei Personen im Wechsel oder deine Seite gegen den Computer</translation>
    </message>
    <message>
        <source>What a mutant may change</source>
        <translation>Was ein Mutant ändern darf</translation>
    </message>
    <message>
        <source>Allow hints in a hot-seat game, as in every other mode</source>
        <translation>Tipps auch im Spiel zu zweit erlauben, wie in allen anderen Modi</translation>
    </message>
    <message>
        <source>Rounds of a game with turns</source>
        <translation>Runden eines Spiels mit Zugwechsel</translation>
    </message>
    <message>
        <source>A time limit for the whole game</source>
        <translation>Ein Zeitlimit für das ganze Spiel</translation>
    </message>
    <message>
        <source>Each mutant must come with a test that kills it</source>
        <translation>Zu jedem Mutanten gehört ein Test, der ihn tötet</translation>
    </message>
    <message>
        <source>An attacker; repeat it for a team</source>
        <translation>Ein Angreifer; für ein Team mehrmals angeben</translation>
    </message>
    <message>
        <source>A defender; repeat it for a team</source>
        <translation>Ein Verteidiger; für ein Team mehrmals angeben</translation>
    </message>
    <message>
        <source>Decides the computer&apos;s choices</source>
        <translation>Bestimmt die Entscheidungen des Computers</translation>
    </message>
    <message>
        <source>The exercise fixes these options: %1.</source>
        <translation>Die Übung legt diese Optionen fest: %1.</translation>
    </message>
    <message>
        <source>Either --class FILE or --exercise PACK/NAME is required, and only one of them.</source>
        <translation>Gib entweder --class FILE oder --exercise PACK/NAME an, aber nicht beides.</translation>
    </message>
    <message>
        <source>Game %1 on %2 is ready. Play it in the window, or with: mutant-duel game play %1</source>
        <translation>Spiel %1 mit %2 ist bereit. Spiele es im Fenster oder mit: mutant-duel game play %1</translation>
    </message>
    <message>
        <source>Start a game on a Java class or an exercise</source>
        <translation>Ein Spiel mit einer Java-Klasse oder einer Übung starten</translation>
    </message>
    <message>
        <source>The .java file to play on</source>
        <translation>Die .java-Datei, mit der gespielt wird</translation>
    </message>
    <message>
        <source>An exercise to play on, with its given mutants and tests</source>
        <translation>Eine Übung, mit der gespielt wird, samt ihren vorgegebenen Mutanten und Tests</translation>
    </message>
    <message>
        <source>Whether each side sees the other&apos;s code</source>
        <translation>Ob jede Seite den Code der anderen sieht</translation>
    </message>
    <message>
        <source>open in your first solo game, then hidden</source>
        <translation>open in deinem ersten Solospiel, danach hidden</translation>
    </message>
    <message>
        <source>Type one JSON move a line, such as {&quot;move&quot;:&quot;pass&quot;}. Ctrl+D leaves the game for later.</source>
        <translation>Gib pro Zeile einen Zug in JSON ein, etwa {&quot;move&quot;:&quot;pass&quot;}. Mit Strg+D hebst du das Spiel für später auf.</translation>
    </message>
    <message>
        <source>Read one JSON move a line, and answer each with one line of JSON</source>
        <translation>Pro Zeile einen Zug in JSON lesen und jeden mit einer Zeile JSON beantworten</translation>
    </message>
    <message>
        <source>Game %1 on %2: %3, %4 rules, %5 view</source>
        <translation>Spiel %1 mit %2: %3, Regeln %4, Sicht %5</translation>
    </message>
    <message>
        <source>Round %1 of %2, %3 phase: %4 is to move.</source>
        <translation>Runde %1 von %2, Phase %3: %4 ist am Zug.</translation>
    </message>
    <message>
        <source>Mutant</source>
        <translation>Mutant</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>(given)</source>
        <translation>(vorgegeben)</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Getötet</translation>
    </message>
    <message>
        <source>Show a game&apos;s score, mutants, tests and ledger</source>
        <translation>Punktestand, Mutanten, Tests und Punkteliste eines Spiels anzeigen</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>The grades are in %1. Open %2 for each student&apos;s feedback and the mutants that were missed most.</source>
        <translation>Die Bewertungen stehen in %1. In %2 findest du das Feedback für jede Person und die am häufigsten übersehenen Mutanten.</translation>
    </message>
    <message>
        <source>Either --pack PACK or --exercise PACK/NAME is required, and only one of them.</source>
        <translation>Gib entweder --pack PACK oder --exercise PACK/NAME an, aber nicht beides.</translation>
    </message>
    <message>
        <source>Run a class&apos;s submissions again, and write grades and feedback</source>
        <translation>Die Abgaben eines Kurses erneut ausführen und Bewertungen und Feedback schreiben</translation>
    </message>
    <message>
        <source>A folder, or a zip from Moodle or Canvas, of hand-ins or JUnit files</source>
        <translation>Ein Ordner oder eine Zip-Datei aus Moodle oder Canvas mit Abgaben oder JUnit-Dateien</translation>
    </message>
    <message>
        <source>Grade every exercise of this pack</source>
        <translation>Jede Übung dieses Pakets bewerten</translation>
    </message>
    <message>
        <source>Grade this exercise alone</source>
        <translation>Nur diese Übung bewerten</translation>
    </message>
    <message>
        <source>The folder for the results</source>
        <translation>Der Ordner für die Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the work of %2 on %n exercise(s). Send it to your teacher.</source>
        <translation>
            <numerusform>%1 enthält die Arbeit von %2 an %n Übung. Schicke die Datei deiner Lehrkraft.</numerusform>
            <numerusform>%1 enthält die Arbeit von %2 an %n Übungen. Schicke die Datei deiner Lehrkraft.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is not the name that your teacher knows, run this again with --name.</source>
        <translation>Wenn deine Lehrkraft dich nicht unter diesem Namen kennt, wiederhole den Befehl mit --name.</translation>
    </message>
    <message>
        <source>Write your work on a pack into one file for your teacher</source>
        <translation>Deine Arbeit an einem Paket in eine Datei für deine Lehrkraft schreiben</translation>
    </message>
    <message>
        <source>The pack&apos;s name or folder</source>
        <translation>Der Name oder Ordner des Pakets</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Datei, die geschrieben wird</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>The window cannot open, because no display could be reached. Start Mutant Duel from a desktop, or play without a window: see mutant-duel game --help.</source>
        <translation>Das Fenster lässt sich nicht öffnen, weil kein Bildschirm erreichbar ist. Starte Mutant Duel von einem Desktop aus oder spiele ohne Fenster: siehe mutant-duel game --help.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message numerus="yes">
        <source>The pack is playable: %n exercise(s) checked.</source>
        <translation>
            <numerusform>Das Paket ist spielbar: %n Übung geprüft.</numerusform>
            <numerusform>Das Paket ist spielbar: %n Übungen geprüft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n problem(s).</source>
        <translation>
            <numerusform>Das Paket hat %n Problem.</numerusform>
            <numerusform>Das Paket hat %n Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prove that a pack can be played</source>
        <translation>Nachweisen, dass ein Paket spielbar ist</translation>
    </message>
    <message>
        <source>The pack&apos;s folder, or an installed pack&apos;s name</source>
        <translation>Der Ordner des Pakets oder der Name eines installierten Pakets</translation>
    </message>
    <message>
        <source>Write, check, hand out and install packs of exercises</source>
        <translation>Übungspakete schreiben, prüfen, verteilen und installieren</translation>
    </message>
    <message numerus="yes">
        <source>It has %n file(s).</source>
        <translation>
            <numerusform>Sie enthält %n Datei.</numerusform>
            <numerusform>Sie enthält %n Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of teacher material stayed behind.</source>
        <translation>
            <numerusform>%n Datei mit Material der Lehrkraft ist nicht enthalten.</numerusform>
            <numerusform>%n Dateien mit Material der Lehrkraft sind nicht enthalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n puzzle(s) as the pack %1 in %2.</source>
        <translation>
            <numerusform>%n Rätsel als Paket %1 nach %2 importiert.</numerusform>
            <numerusform>%n Rätsel als Paket %1 nach %2 importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything was carried over.</source>
        <translation>Alles wurde übernommen.</translation>
    </message>
    <message>
        <source>Not carried over:</source>
        <translation>Nicht übernommen:</translation>
    </message>
    <message>
        <source>Check it with: mutant-duel pack check DIR</source>
        <translation>Prüfe es mit: mutant-duel pack check DIR</translation>
    </message>
    <message>
        <source>Write the student edition as a zip</source>
        <translation>Die Studierendenfassung als Zip-Datei schreiben</translation>
    </message>
    <message>
        <source>The student edition is in %1.</source>
        <translation>Die Studierendenfassung liegt in %1.</translation>
    </message>
    <message>
        <source>The pack&apos;s folder</source>
        <translation>Der Ordner des Pakets</translation>
    </message>
    <message>
        <source>The zip to write</source>
        <translation>Die Zip-Datei, die geschrieben wird</translation>
    </message>
    <message>
        <source>Commit the student edition to a git repository</source>
        <translation>Die Studierendenfassung in ein Git-Repository committen</translation>
    </message>
    <message>
        <source>The student edition in %1 was up to date.</source>
        <translation>Die Studierendenfassung in %1 war schon aktuell.</translation>
    </message>
    <message>
        <source>The student edition is committed in %1. Push it to where students can reach it.</source>
        <translation>Die Studierendenfassung ist in %1 committet. Pushe sie dorthin, wo Studierende sie erreichen.</translation>
    </message>
    <message>
        <source>A new folder, or the repository that you published to before</source>
        <translation>Ein neuer Ordner oder das Repository, in dem du schon veröffentlicht hast</translation>
    </message>
    <message>
        <source>Make a pack from Code Defenders puzzles</source>
        <translation>Ein Paket aus Rätseln von Code Defenders erstellen</translation>
    </message>
    <message>
        <source>A puzzle, a chapter or a course, as a folder or a zip</source>
        <translation>Ein Rätsel, ein Kapitel oder ein Kurs, als Ordner oder Zip-Datei</translation>
    </message>
    <message>
        <source>A new or empty folder, which gives the pack its name</source>
        <translation>Ein neuer oder leerer Ordner, der dem Paket seinen Namen gibt</translation>
    </message>
    <message>
        <source>Took the snapshot %1.</source>
        <translation>Schnappschuss %1 angelegt.</translation>
    </message>
    <message>
        <source>Nothing has changed since the last snapshot.</source>
        <translation>Seit dem letzten Schnappschuss hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>The pack has no snapshot yet.</source>
        <translation>Das Paket hat noch keinen Schnappschuss.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n file(s).</source>
        <translation>
            <numerusform>%n Datei wiederhergestellt.</numerusform>
            <numerusform>%n Dateien wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the folder held before is in the snapshot %1.</source>
        <translation>Der bisherige Inhalt des Ordners steht im Schnappschuss %1.</translation>
    </message>
    <message>
        <source>Record a pack&apos;s folder in its history</source>
        <translation>Den Ordner eines Pakets in seiner Historie festhalten</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>List a pack&apos;s snapshots</source>
        <translation>Die Schnappschüsse eines Pakets auflisten</translation>
    </message>
    <message>
        <source>Show what has changed since a snapshot</source>
        <translation>Anzeigen, was sich seit einem Schnappschuss geändert hat</translation>
    </message>
    <message>
        <source>The start of its id; without it, the last one</source>
        <translation>Der Anfang seiner ID; ohne Angabe der letzte</translation>
    </message>
    <message>
        <source>Go back to a snapshot, after recording what is there now</source>
        <translation>Den jetzigen Stand festhalten und zu einem Schnappschuss zurückkehren</translation>
    </message>
    <message>
        <source>The start of its id</source>
        <translation>Der Anfang seiner ID</translation>
    </message>
    <message>
        <source>Restore just this file or folder of the pack</source>
        <translation>Nur diese Datei oder diesen Ordner des Pakets wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>Installed %1, with %n exercise(s).</source>
        <translation>
            <numerusform>%1 mit %n Übung installiert.</numerusform>
            <numerusform>%1 mit %n Übungen installiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated %1. Your progress is kept.</source>
        <translation>%1 aktualisiert. Dein Fortschritt bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 ist aktuell.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Gone: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>With --replace, this one takes its place and its progress.</source>
        <translation>Mit --replace übernimmt dieses Paket seinen Platz und seinen Fortschritt.</translation>
    </message>
    <message>
        <source>%1 was not updated. %2</source>
        <translation>%1 wurde nicht aktualisiert. %2</translation>
    </message>
    <message>
        <source>No pack is installed.</source>
        <translation>Es ist kein Paket installiert.</translation>
    </message>
    <message>
        <source>Removed %1. Your progress is kept, in case you install it again.</source>
        <translation>%1 entfernt. Dein Fortschritt bleibt erhalten, falls du es wieder installierst.</translation>
    </message>
    <message>
        <source>Install a pack</source>
        <translation>Paket installieren</translation>
    </message>
    <message>
        <source>A git URL, a zip or a folder</source>
        <translation>Eine Git-URL, eine Zip-Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>Replace a pack of the same name that came from elsewhere</source>
        <translation>Ein gleichnamiges Paket aus einer anderen Quelle ersetzen</translation>
    </message>
    <message>
        <source>Fetch installed packs again from where they came</source>
        <translation>Installierte Pakete erneut von ihrer Quelle holen</translation>
    </message>
    <message>
        <source>An installed pack; without it, all of them</source>
        <translation>Ein installiertes Paket; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Remove an installed pack, and keep its progress</source>
        <translation>Ein installiertes Paket entfernen und den Fortschritt behalten</translation>
    </message>
    <message>
        <source>An installed pack</source>
        <translation>Ein installiertes Paket</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>It cannot be played: %1</source>
        <translation>Es ist nicht spielbar: %1</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>There are no packs yet.</source>
        <translation>Es gibt noch keine Pakete.</translation>
    </message>
    <message>
        <source>List the built-in and installed packs with their exercises</source>
        <translation>Die mitgelieferten und installierten Pakete mit ihren Übungen auflisten</translation>
    </message>
    <message>
        <source>The pack %1 is in %2, with one exercise to start from. Check it with: mutant-duel pack check DIR</source>
        <translation>Das Paket %1 liegt in %2 und enthält eine Übung als Ausgangspunkt. Prüfe es mit: mutant-duel pack check DIR</translation>
    </message>
    <message>
        <source>Write a small pack to start from</source>
        <translation>Ein kleines Paket als Ausgangspunkt schreiben</translation>
    </message>
    <message>
        <source>Different: this test kills the mutant.</source>
        <translation>Verschieden: Dieser Test tötet den Mutanten.</translation>
    </message>
    <message>
        <source>Equivalent: %1</source>
        <translation>Äquivalent: %1</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Nicht entschieden: %1</translation>
    </message>
    <message>
        <source>Find a test that tells a mutant from its class</source>
        <translation>Einen Test finden, der einen Mutanten von seiner Klasse unterscheidet</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>The changed class</source>
        <translation>Die geänderte Klasse</translation>
    </message>
    <message>
        <source>Decides the search</source>
        <translation>Bestimmt die Suche</translation>
    </message>
    <message>
        <source>The unchanged project does not build.</source>
        <translation>Das unveränderte Projekt lässt sich nicht bauen.</translation>
    </message>
    <message numerus="yes">
        <source>The tests of the unchanged project take more than %n second(s). Allow more with --timeout.</source>
        <translation>
            <numerusform>Die Tests des unveränderten Projekts brauchen mehr als %n Sekunde. Erlaube mit --timeout mehr.</numerusform>
            <numerusform>Die Tests des unveränderten Projekts brauchen mehr als %n Sekunden. Erlaube mit --timeout mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no tests.</source>
        <translation>Das Projekt hat keine Tests.</translation>
    </message>
    <message>
        <source>The tests of the unchanged project fail.</source>
        <translation>Die Tests des unveränderten Projekts schlagen fehl.</translation>
    </message>
    <message>
        <source>The tests of the unchanged project fail: they do not print &quot;%1&quot;.</source>
        <translation>Die Tests des unveränderten Projekts schlagen fehl: Sie geben „%1“ nicht aus.</translation>
    </message>
    <message>
        <source>The build did not end.</source>
        <translation>Der Build wurde nicht fertig.</translation>
    </message>
    <message>
        <source>%1 holds no source file of a known language. Name each file with --source.</source>
        <translation>%1 enthält keinen Quelltext in einer bekannten Sprache. Gib jede Datei mit --source an.</translation>
    </message>
    <message>
        <source>With %1, there are more than %L2 mutants. Name less with --source.</source>
        <translation>Mit %1 sind es mehr als %L2 Mutanten. Gib mit --source weniger an.</translation>
    </message>
    <message>
        <source>Testing the unchanged project</source>
        <translation>Das unveränderte Projekt wird getestet</translation>
    </message>
    <message>
        <source>Name the files or folders to mutate with --source.</source>
        <translation>Gib mit --source die Dateien oder Ordner an, die mutiert werden sollen.</translation>
    </message>
    <message>
        <source>Name the command that runs the tests with --command.</source>
        <translation>Gib mit --command den Befehl an, der die Tests ausführt.</translation>
    </message>
    <message>
        <source>Finding the mutants</source>
        <translation>Die Mutanten werden gesucht</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A rule is a delimiter, a text, the delimiter again and another text, as %1. This line&apos;s delimiter is &quot;%2&quot;.</source>
        <translation>Eine Regel besteht aus einem Trennzeichen, einem Text, wieder dem Trennzeichen und einem weiteren Text, etwa %1. Das Trennzeichen dieser Zeile ist „%2“.</translation>
    </message>
    <message>
        <source>A file may have at most %L1 rules.</source>
        <translation>Eine Datei darf höchstens %L1 Regeln enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes &quot;%2&quot;</source>
        <translation>Aus „%1“ wird „%2“</translation>
    </message>
    <message>
        <source>The changes since &quot;%1&quot; cannot be read from git: %2</source>
        <translation>Die Änderungen seit „%1“ lassen sich nicht aus Git lesen: %2</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>Es ließ sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Das Projekt wird gelesen</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Es wird kompiliert</translation>
    </message>
    <message>
        <source>Looking for equivalent mutants</source>
        <translation>Äquivalente Mutanten werden gesucht</translation>
    </message>
    <message>
        <source>Every test is flaky: each passes on some runs and fails on others.</source>
        <translation>Alle Tests sind instabil: Jeder besteht mal und schlägt mal fehl.</translation>
    </message>
    <message>
        <source>%1 holds no Java source. For another language, give --command as well.</source>
        <translation>%1 enthält keinen Java-Quelltext. Gib für eine andere Sprache auch --command an.</translation>
    </message>
    <message>
        <source>%1 has no Java source to mutate. For another language, give --source and --command.</source>
        <translation>%1 hat keinen Java-Quelltext zum Mutieren. Gib für eine andere Sprache --source und --command an.</translation>
    </message>
    <message>
        <source>%1 has no JUnit tests. If they are in an unusual place, name it with --tests.</source>
        <translation>%1 hat keine JUnit-Tests. Wenn sie an einem unüblichen Ort liegen, gib ihn mit --tests an.</translation>
    </message>
    <message>
        <source>If the project needs libraries other than JUnit, Hamcrest, AssertJ and Mockito, name them with --classpath.</source>
        <translation>Wenn das Projekt andere Bibliotheken als JUnit, Hamcrest, AssertJ und Mockito braucht, gib sie mit --classpath an.</translation>
    </message>
    <message>
        <source>%1, on the class path, does not exist.</source>
        <translation>%1 steht im Klassenpfad, existiert aber nicht.</translation>
    </message>
    <message>
        <source>It calls System.exit.</source>
        <translation>Er ruft System.exit auf.</translation>
    </message>
    <message>
        <source>The JVM crashed.</source>
        <translation>Die JVM ist abgestürzt.</translation>
    </message>
    <message>
        <source>The tests keep failing on the unchanged code too.</source>
        <translation>Die Tests schlagen auch auf dem unveränderten Code immer wieder fehl.</translation>
    </message>
    <message>
        <source>The unchanged project does not compile.</source>
        <translation>Das unveränderte Projekt lässt sich nicht kompilieren.</translation>
    </message>
    <message numerus="yes">
        <source>The compiler did not finish within %n minute(s).</source>
        <translation>
            <numerusform>Der Compiler wurde innerhalb von %n Minute nicht fertig.</numerusform>
            <numerusform>Der Compiler wurde innerhalb von %n Minuten nicht fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved equivalent. %1</source>
        <translation>Als äquivalent bewiesen. %1</translation>
    </message>
    <message numerus="yes">
        <source>The tests of the unchanged project did not end within %n second(s). If they need longer, say so with --timeout.</source>
        <translation>
            <numerusform>Die Tests des unveränderten Projekts wurden innerhalb von %n Sekunde nicht fertig. Wenn sie länger brauchen, gib das mit --timeout an.</numerusform>
            <numerusform>Die Tests des unveränderten Projekts wurden innerhalb von %n Sekunden nicht fertig. Wenn sie länger brauchen, gib das mit --timeout an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests of the unchanged project crash the JVM.</source>
        <translation>Die Tests des unveränderten Projekts bringen die JVM zum Absturz.</translation>
    </message>
    <message numerus="yes">
        <source>The unchanged project fails %n test(s).</source>
        <translation>
            <numerusform>Im unveränderten Projekt schlägt %n Test fehl.</numerusform>
            <numerusform>Im unveränderten Projekt schlagen %n Tests fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ist größer als %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>%1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>%1 is a folder. With -r, its .pm and .pl files are mutated.</source>
        <translation>%1 ist ein Ordner. Mit -r werden seine .pm- und .pl-Dateien mutiert.</translation>
    </message>
    <message>
        <source>%1 has mutants, but is gone. Run mutate again.</source>
        <translation>%1 hat Mutanten, existiert aber nicht mehr. Führe mutate erneut aus.</translation>
    </message>
    <message>
        <source>%1 has changed since its mutants were written. Run mutate on it again.</source>
        <translation>%1 hat sich geändert, seit die Mutanten geschrieben wurden. Führe mutate erneut darauf aus.</translation>
    </message>
    <message>
        <source>There is no folder mutants here. Run mutate first.</source>
        <translation>Hier gibt es keinen Ordner mutants. Führe zuerst mutate aus.</translation>
    </message>
    <message>
        <source>Perl is not installed. On Debian: sudo apt-get install libppi-perl</source>
        <translation>Perl ist nicht installiert. Unter Debian: sudo apt-get install libppi-perl</translation>
    </message>
    <message>
        <source>%1 cannot be read as Perl: %2</source>
        <translation>%1 lässt sich nicht als Perl lesen: %2</translation>
    </message>
    <message>
        <source>Perl&apos;s module PPI could not be run. On Debian: sudo apt-get install libppi-perl</source>
        <translation>Das Perl-Modul PPI ließ sich nicht ausführen. Unter Debian: sudo apt-get install libppi-perl</translation>
    </message>
    <message>
        <source>PPI takes too long over it.</source>
        <translation>PPI braucht dafür zu lange.</translation>
    </message>
    <message>
        <source>PPI loses its place before line %1.</source>
        <translation>PPI verliert vor Zeile %1 den Faden.</translation>
    </message>
    <message>
        <source>The project has no tests: there is no .t file in its folder t. Name others with --tests or --command.</source>
        <translation>Das Projekt hat keine Tests: In seinem Ordner t liegt keine .t-Datei. Gib andere mit --tests oder --command an.</translation>
    </message>
    <message>
        <source>Finding which tests reach which lines</source>
        <translation>Es wird ermittelt, welche Tests welche Zeilen erreichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an encoding.</source>
        <translation>„%1“ ist nicht der Name einer Kodierung.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The reports are not shards of one run: their sources or their options differ.</source>
        <translation>Die Berichte sind keine Teile desselben Laufs: Ihre Quelltexte oder Optionen unterscheiden sich.</translation>
    </message>
    <message>
        <source>Shard %1/%2 is given twice.</source>
        <translation>Teil %1/%2 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The reports cannot be written to %1.</source>
        <translation>Die Berichte lassen sich nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>%1 is no report, and would be overwritten. Name another folder for the reports.</source>
        <translation>%1 ist kein Bericht und würde überschrieben. Gib einen anderen Ordner für die Berichte an.</translation>
    </message>
    <message numerus="yes">
        <source>%n more, which the JSON report lists</source>
        <translation>
            <numerusform>%n weiterer, den der JSON-Bericht aufführt</numerusform>
            <numerusform>%n weitere, die der JSON-Bericht aufführt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n test(s)</source>
        <translation>
            <numerusform>Von %n Test erreicht</numerusform>
            <numerusform>Von %n Tests erreicht</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Gefunden von %1</translation>
    </message>
    <message>
        <source>The source with all its mutants</source>
        <translation>Der Quelltext mit all seinen Mutanten</translation>
    </message>
    <message>
        <source>Mutation score, of 100</source>
        <translation>Mutations-Score, von 100</translation>
    </message>
    <message>
        <source>This report is partial: not every mutant was run, and the score counts only those that were.</source>
        <translation>Dieser Bericht ist unvollständig: Nicht alle Mutanten wurden ausgeführt, und der Score zählt nur die ausgeführten.</translation>
    </message>
    <message>
        <source>This is shard %1 of %2.</source>
        <translation>Dies ist Teil %1 von %2.</translation>
    </message>
    <message>
        <source>Only lines that changed since %1 were mutated.</source>
        <translation>Mutiert wurden nur Zeilen, die sich seit %1 geändert haben.</translation>
    </message>
    <message>
        <source>Left out as flaky, since they pass on some runs and fail on others: %1</source>
        <translation>Als instabil ausgelassen, weil sie mal bestehen und mal fehlschlagen: %1</translation>
    </message>
    <message>
        <source>No test runs this code. Either a test is missing, or the code is not needed.</source>
        <translation>Kein Test führt diesen Code aus. Entweder fehlt ein Test, oder der Code ist überflüssig.</translation>
    </message>
    <message>
        <source>The tests pass with this change. Either a test is missing, or the code is not needed.</source>
        <translation>Die Tests bestehen trotz dieser Änderung. Entweder fehlt ein Test, oder der Code ist überflüssig.</translation>
    </message>
    <message>
        <source>Mutation report: %1</source>
        <translation>Mutationsbericht: %1</translation>
    </message>
    <message>
        <source>%1 is not a report that Mutant Duel wrote, or it is damaged.</source>
        <translation>%1 ist kein Bericht von Mutant Duel oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Getötet</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Kompiliert nicht</translation>
    </message>
    <message>
        <source>Run failed</source>
        <translation>Lauf gescheitert</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 does not exist in %2.</source>
        <translation>%1 gibt es in %2 nicht.</translation>
    </message>
    <message>
        <source>%1 lies outside the project&apos;s folder, %2.</source>
        <translation>%1 liegt außerhalb des Projektordners %2.</translation>
    </message>
    <message>
        <source>Testing the mutants</source>
        <translation>Die Mutanten werden getestet</translation>
    </message>
    <message>
        <source>%1 is reached through a link that leads out of the project.</source>
        <translation>%1 wird über einen Link erreicht, der aus dem Projekt hinausführt.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files or %3 GB, which is too much to copy. Name the folder of the project itself.</source>
        <translation>%1 enthält mehr als %2 Dateien oder %3 GB, zu viel zum Kopieren. Gib den Ordner des Projekts selbst an.</translation>
    </message>
    <message>
        <source>%1 could not be copied to %2: %3</source>
        <translation>%1 konnte nicht nach %2 kopiert werden: %3</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Gib einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Name a new or empty one.</source>
        <translation>%1 existiert und ist kein leerer Ordner. Gib einen neuen oder leeren an.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1 (%2). Name another folder.</source>
        <translation>In %1 lässt sich nichts schreiben (%2). Gib einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>The files could not be moved to %1. Name another folder.</source>
        <translation>Die Dateien ließen sich nicht nach %1 verschieben. Gib einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>Start a duel on %1</source>
        <translation>Beginne ein Duell mit %1</translation>
    </message>
    <message numerus="yes">
        <source>The game is still running, so this export leaves out %n hidden source(s). Export it again when it is over to get everything.</source>
        <translation>
            <numerusform>Das Spiel läuft noch, deshalb fehlt in diesem Export %n verdeckter Quelltext. Exportiere es nach dem Ende erneut, um alles zu bekommen.</numerusform>
            <numerusform>Das Spiel läuft noch, deshalb fehlen in diesem Export %n verdeckte Quelltexte. Exportiere es nach dem Ende erneut, um alles zu bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A duel on %1</source>
        <translation>Ein Duell mit %1</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Das Spiel ist noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>This is a game of Mutant Duel, with one commit for each move. `mvn test` runs the defenders&apos; tests. To see what they make of a mutant, copy the contents of its folder over `src/main/java` first.</source>
        <translation>Dies ist ein Spiel aus Mutant Duel, mit einem Commit pro Zug. `mvn test` führt die Tests der Verteidiger aus. Um zu sehen, was sie zu einem Mutanten sagen, kopiere vorher den Inhalt seines Ordners über `src/main/java`.</translation>
    </message>
    <message>
        <source>| Folder | Holds |
|---|---|
| `src/main/java` | The class under test and its helpers |
| `src/test/java` | The tests; the class name of test 3 ends in `_T3` |
| `mutants/N` | Mutant N |
| `proofs/N` | The test that disproved the claim on mutant N |
| `witnesses/N` | The killing test that came with mutant N |</source>
        <translation>| Ordner | Inhalt |
|---|---|
| `src/main/java` | Die getestete Klasse und ihre Hilfsklassen |
| `src/test/java` | Die Tests; der Klassenname von Test 3 endet auf `_T3` |
| `mutants/N` | Mutant N |
| `proofs/N` | Der Test, der den Einspruch gegen Mutant N widerlegt hat |
| `witnesses/N` | Der tötende Test, der mit Mutant N eingereicht wurde |</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>It is the attacker&apos;s turn: submit a mutant, or pass.</source>
        <translation>Der Angreifer ist am Zug: Reiche einen Mutanten ein oder passe.</translation>
    </message>
    <message>
        <source>It is the defender&apos;s turn: claim a mutant, submit a test, or pass.</source>
        <translation>Der Verteidiger ist am Zug: Erhebe Einspruch gegen einen Mutanten, reiche einen Test ein oder passe.</translation>
    </message>
    <message>
        <source>The attacker must first answer each open claim: accept it, or prove the mutant different.</source>
        <translation>Der Angreifer muss zuerst jeden offenen Einspruch beantworten: ihn annehmen oder beweisen, dass sich der Mutant unterscheidet.</translation>
    </message>
    <message>
        <source>This game has no mutant %1.</source>
        <translation>In diesem Spiel gibt es keinen Mutanten %1.</translation>
    </message>
    <message>
        <source>No claim is open on mutant %1.</source>
        <translation>Gegen Mutant %1 ist kein Einspruch offen.</translation>
    </message>
    <message>
        <source>Mutant %1 came with the exercise, so it cannot be claimed.</source>
        <translation>Mutant %1 gehört zur Übung, deshalb ist gegen ihn kein Einspruch möglich.</translation>
    </message>
    <message>
        <source>Mutant %1 is already claimed.</source>
        <translation>Gegen Mutant %1 wurde schon Einspruch erhoben.</translation>
    </message>
    <message>
        <source>Mutant %1 is no longer alive, so it cannot be claimed.</source>
        <translation>Mutant %1 lebt nicht mehr, deshalb ist gegen ihn kein Einspruch möglich.</translation>
    </message>
    <message>
        <source>This game is played without hints.</source>
        <translation>Dieses Spiel wird ohne Tipps gespielt.</translation>
    </message>
    <message>
        <source>Mutant %1 is no longer alive.</source>
        <translation>Mutant %1 lebt nicht mehr.</translation>
    </message>
    <message>
        <source>There are no more hints on mutant %1.</source>
        <translation>Zu Mutant %1 gibt es keine weiteren Tipps.</translation>
    </message>
    <message>
        <source>This move needs the number of a mutant.</source>
        <translation>Dieser Zug braucht die Nummer eines Mutanten.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Der Computer ist am Zug.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Test %1 never ends on mutant %2.</source>
        <translation>Test %1 endet auf Mutant %2 nie.</translation>
    </message>
    <message>
        <source>Test %1 runs out of memory on mutant %2.</source>
        <translation>Test %1 geht auf Mutant %2 der Speicher aus.</translation>
    </message>
    <message>
        <source>Test %1 does not compile against mutant %2.</source>
        <translation>Test %1 lässt sich nicht gegen Mutant %2 kompilieren.</translation>
    </message>
    <message>
        <source>An assumption of test %1 does not hold on mutant %2, so neither scores.</source>
        <translation>Eine Annahme von Test %1 gilt auf Mutant %2 nicht, deshalb punktet keiner von beiden.</translation>
    </message>
    <message>
        <source>Test %1 gave no repeatable result on mutant %2, so neither scores.</source>
        <translation>Test %1 lieferte auf Mutant %2 kein wiederholbares Ergebnis, deshalb punktet keiner von beiden.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 hat gepasst.</translation>
    </message>
    <message>
        <source>%1 passed, which accepts every open claim.</source>
        <translation>%1 hat gepasst und damit alle offenen Einsprüche angenommen.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>The game was ended.</source>
        <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Attacker %1, Defender %2</source>
        <translation>Angreifer %1, Verteidiger %2</translation>
    </message>
    <message>
        <source>A draw, %1 : %1.</source>
        <translation>Unentschieden, %1 : %1.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <translation>Sieg für %1 durch Aufgabe.</translation>
    </message>
    <message>
        <source>%1 won, %2 : %3.</source>
        <translation>Sieg für %1 mit %2 : %3.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>kein Grund angegeben</translation>
    </message>
    <message>
        <source>The git repository could not be read or written (%1). Check the free space, then try again.</source>
        <translation>Das Git-Repository ließ sich nicht lesen oder schreiben (%1). Prüfe den freien Speicherplatz und versuche es erneut.</translation>
    </message>
    <message>
        <source>The repository&apos;s folders are nested more than %1 deep.</source>
        <translation>Die Ordner des Repositorys sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Changes in %1 that are in no commit would be lost: %2. Commit or undo them first.</source>
        <translation>Änderungen in %1, die in keinem Commit stehen, gingen verloren: %2. Committe oder verwirf sie zuerst.</translation>
    </message>
    <message>
        <source>This code is too much for the compiler: it nests more than %1 levels deep, has a method near Java&apos;s size limit, or needs over %2 seconds or %3 MB to compile.</source>
        <translation>Dieser Code ist zu viel für den Compiler: Er ist mehr als %1 Ebenen tief verschachtelt, hat eine Methode nahe an Javas Größengrenze oder braucht zum Kompilieren über %2 Sekunden oder %3 MB.</translation>
    </message>
    <message>
        <source>In a helper class: %1</source>
        <translation>In einer Hilfsklasse: %1</translation>
    </message>
    <message>
        <source>No JDK of version %1 or later was found in JAVA_HOME or on the PATH. Install one (on Debian: sudo apt-get install default-jdk-headless), or set JAVA_HOME to its folder.</source>
        <translation>In JAVA_HOME und im PATH wurde kein JDK ab Version %1 gefunden. Installiere eines (unter Debian: sudo apt-get install default-jdk-headless) oder setze JAVA_HOME auf seinen Ordner.</translation>
    </message>
    <message>
        <source>The Java worker stopped unexpectedly. Nothing was scored: send it again.</source>
        <translation>Der Java-Prozess wurde unerwartet beendet. Nichts wurde gewertet: Sende es noch einmal.</translation>
    </message>
    <message>
        <source>It did not answer within a minute.</source>
        <translation>Er hat innerhalb einer Minute nicht geantwortet.</translation>
    </message>
    <message>
        <source>The Java worker did not start on the JDK in %1.
%2</source>
        <translation>Der Java-Prozess ließ sich mit dem JDK in %1 nicht starten.
%2</translation>
    </message>
    <message>
        <source>The Java worker failed. Nothing was scored.
%1</source>
        <translation>Im Java-Prozess ist ein Fehler aufgetreten. Nichts wurde gewertet.
%1</translation>
    </message>
    <message>
        <source>This changes nothing: it compiles to the same bytecode as the class. Comments, layout, brackets and local names do not count. Change an operator, a value or a statement.</source>
        <translation>Das ändert nichts: Es ergibt denselben Bytecode wie die Klasse. Kommentare, Formatierung, Klammern und lokale Namen zählen nicht. Ändere einen Operator, einen Wert oder eine Anweisung.</translation>
    </message>
    <message>
        <source>Line 1: The file declares no class, interface, enum or record.</source>
        <translation>Zeile 1: Die Datei deklariert keine Klasse, kein Interface, kein Enum und keinen Record.</translation>
    </message>
    <message>
        <source>The class compiles, but not with the probes that measure coverage: %1</source>
        <translation>Die Klasse lässt sich kompilieren, aber nicht mit den Messpunkten für die Abdeckung: %1</translation>
    </message>
    <message>
        <source>It does not end within %L1 steps and %L2 MB of allocations.</source>
        <translation>Er endet nicht innerhalb von %L1 Schritten und %L2 MB angefordertem Speicher.</translation>
    </message>
    <message>
        <source>It does not end within %1 seconds.</source>
        <translation>Er endet nicht innerhalb von %1 Sekunden.</translation>
    </message>
    <message>
        <source>It needs more than %1 MB of memory.</source>
        <translation>Er braucht mehr als %1 MB Speicher.</translation>
    </message>
    <message>
        <source>The class exits the JVM.</source>
        <translation>Die Klasse beendet die JVM.</translation>
    </message>
    <message>
        <source>JUnit finds no test to run in this file. Mark a void method with @Test.</source>
        <translation>JUnit findet in dieser Datei keinen Test. Markiere eine void-Methode mit @Test.</translation>
    </message>
    <message>
        <source>A test must pass on the class, and %1 does not.</source>
        <translation>Ein Test muss auf der Klasse bestehen, und %1 tut das nicht.</translation>
    </message>
    <message>
        <source>This test passed on the class once, and then failed. Assert only what is the same in every run.</source>
        <translation>Dieser Test hat auf der Klasse einmal bestanden und ist dann fehlgeschlagen. Prüfe nur, was bei jedem Lauf gleich ist.</translation>
    </message>
    <message>
        <source>This test does not kill the mutant. Find values for which the two differ, and assert what the class does for them.</source>
        <translation>Dieser Test tötet den Mutanten nicht. Finde Werte, bei denen sich die beiden unterscheiden, und prüfe, was die Klasse damit tut.</translation>
    </message>
    <message>
        <source>This test does not kill the mutant: it never reaches the changed code.</source>
        <translation>Dieser Test tötet den Mutanten nicht: Er erreicht den geänderten Code nie.</translation>
    </message>
    <message>
        <source>A mutant or a test may have at most %L1 lines and %L2 characters.</source>
        <translation>Ein Mutant oder Test darf höchstens %L1 Zeilen und %L2 Zeichen haben.</translation>
    </message>
    <message>
        <source>The witness is not accepted.</source>
        <translation>Der Zeuge wird nicht angenommen.</translation>
    </message>
    <message>
        <source>Mutant %1 does not compile as before with the JDK that is installed now.</source>
        <translation>Mutant %1 lässt sich mit dem jetzt installierten JDK nicht mehr wie zuvor kompilieren.</translation>
    </message>
    <message>
        <source>This repeats mutant %1: it compiles to the same bytecode. Make another change.</source>
        <translation>Das wiederholt Mutant %1: Es ergibt denselben Bytecode. Ändere etwas anderes.</translation>
    </message>
    <message>
        <source>This game requires a witness: hand in a test that kills the mutant with it.</source>
        <translation>Dieses Spiel verlangt einen Zeugen: Reiche mit dem Mutanten einen Test ein, der ihn tötet.</translation>
    </message>
    <message>
        <source>In test %1 the mutant already leaves another state than the class, but nothing asserts it. Check more of what comes back, or call a method that shows the state afterwards.</source>
        <translation>In Test %1 hinterlässt der Mutant schon einen anderen Zustand als die Klasse, aber keine Assertion prüft ihn. Prüfe mehr von dem, was zurückkommt, oder rufe danach eine Methode auf, die den Zustand zeigt.</translation>
    </message>
    <message>
        <source>No test uses what was changed at line %1. Write one whose result depends on it.</source>
        <translation>Kein Test verwendet, was in Zeile %1 geändert wurde. Schreibe einen, dessen Ergebnis davon abhängt.</translation>
    </message>
    <message>
        <source>No test reaches the change at line %1. First find calls that get there.</source>
        <translation>Kein Test erreicht die Änderung in Zeile %1. Finde zuerst Aufrufe, die dorthin führen.</translation>
    </message>
    <message>
        <source>In all your tests, what was changed at line %1 makes no difference to the state. Find where the class uses it, and pick values for which it matters.</source>
        <translation>In keinem deiner Tests wirkt sich die Änderung in Zeile %1 auf den Zustand aus. Sieh nach, wo die Klasse das Geänderte verwendet, und wähle Werte, bei denen es darauf ankommt.</translation>
    </message>
    <message>
        <source>Test %1 reaches the change, but with its values the mutant ends in the same state as the class, so no assertion could notice. Try other values, such as those at a boundary.</source>
        <translation>Test %1 erreicht die Änderung, aber mit seinen Werten endet der Mutant im selben Zustand wie die Klasse, also kann keine Assertion etwas merken. Probiere andere Werte, etwa solche an einer Grenze.</translation>
    </message>
    <message>
        <source>This game was played on in another window or process meanwhile. It is up to date now: send the move again if it still fits.</source>
        <translation>Dieses Spiel wurde inzwischen in einem anderen Fenster oder Prozess weitergespielt. Jetzt ist es aktuell: Sende den Zug noch einmal, wenn er noch passt.</translation>
    </message>
    <message>
        <source>Only the clock can say that time is up.</source>
        <translation>Nur die Uhr kann sagen, dass die Zeit um ist.</translation>
    </message>
    <message>
        <source>Time ran out before this move.</source>
        <translation>Die Zeit ist vor diesem Zug abgelaufen.</translation>
    </message>
    <message>
        <source>%1 is a folder. Pick a .java file.</source>
        <translation>%1 ist ein Ordner. Wähle eine .java-Datei.</translation>
    </message>
    <message>
        <source>A class may have at most %L1 lines and %L2 bytes.</source>
        <translation>Eine Klasse darf höchstens %L1 Zeilen und %L2 Bytes haben.</translation>
    </message>
    <message>
        <source>%1 needs more than %2 helper classes or %3 bytes of them. Pick a class that depends on less.</source>
        <translation>%1 braucht mehr als %2 Hilfsklassen oder mehr als %3 Bytes davon. Wähle eine Klasse mit weniger Abhängigkeiten.</translation>
    </message>
    <message>
        <source>The kind of change: %1. %2</source>
        <translation>Art der Änderung: %1. %2</translation>
    </message>
    <message>
        <source>This is none of the usual changes: code was added or rewritten at line %1.</source>
        <translation>Das ist keine der üblichen Änderungen: In Zeile %1 wurde Code hinzugefügt oder umgeschrieben.</translation>
    </message>
    <message>
        <source>This is none of the usual changes: code was taken out or shortened at line %1.</source>
        <translation>Das ist keine der üblichen Änderungen: In Zeile %1 wurde Code entfernt oder gekürzt.</translation>
    </message>
    <message>
        <source>This is none of the usual changes: names, values or operators were exchanged at line %1.</source>
        <translation>Das ist keine der üblichen Änderungen: In Zeile %1 wurden Namen, Werte oder Operatoren ausgetauscht.</translation>
    </message>
    <message>
        <source>No test can kill this mutant: it is equivalent. %1</source>
        <translation>Kein Test kann diesen Mutanten töten: Er ist äquivalent. %1</translation>
    </message>
    <message>
        <source>The search tried %L1 sequences of calls and found none that tells the two apart. The mutant may be equivalent, but that is no proof.</source>
        <translation>Die Suche hat %L1 Aufruffolgen ausprobiert und keine gefunden, die die beiden unterscheidet. Der Mutant könnte äquivalent sein, aber ein Beweis ist das nicht.</translation>
    </message>
    <message>
        <source>These calls tell the two apart. Work out what the class does, and assert it.</source>
        <translation>Diese Aufrufe unterscheiden die beiden. Überlege, was die Klasse tut, und prüfe es mit einer Assertion.</translation>
    </message>
    <message>
        <source>This test kills the mutant.</source>
        <translation>Dieser Test tötet den Mutanten.</translation>
    </message>
    <message>
        <source>This class has no method, constructor or field that the computer can call from a test. As an opponent it will mostly pass, and the coach will find no inputs.</source>
        <translation>Diese Klasse hat keine Methode, keinen Konstruktor und kein Feld, auf die der Computer aus einem Test zugreifen kann. Als Gegner wird er meist passen, und der Coach wird keine Eingaben finden.</translation>
    </message>
    <message>
        <source>Bugs have been planted in `%1`. Write tests that kill every mutant.</source>
        <translation>In `%1` wurden Fehler eingebaut. Schreibe Tests, die jeden Mutanten töten.</translation>
    </message>
    <message>
        <source>Plant a bug in `%1` that its tests do not notice.</source>
        <translation>Baue in `%1` einen Fehler ein, den die Tests nicht bemerken.</translation>
    </message>
    <message>
        <source>Can a test tell this mutant from `%1`? If so, write that test. If not, say that it is equivalent.</source>
        <translation>Kann ein Test diesen Mutanten von `%1` unterscheiden? Wenn ja, schreibe diesen Test. Wenn nicht, sage, dass er äquivalent ist.</translation>
    </message>
    <message>
        <source>Play a match on `%1`.</source>
        <translation>Spiele eine Partie mit `%1`.</translation>
    </message>
    <message>
        <source>This repeats the mutant %1.</source>
        <translation>Das wiederholt den Mutanten %1.</translation>
    </message>
    <message>
        <source>%1 holds too much. Pick a folder with at most %2 mutants, and little else.</source>
        <translation>%1 enthält zu viel. Wähle einen Ordner mit höchstens %2 Mutanten und wenig anderem.</translation>
    </message>
    <message>
        <source>Only line %1 may be changed in this puzzle. Put this back as it was.</source>
        <translation>In diesem Rätsel darf nur Zeile %1 geändert werden. Stelle dies wieder her, wie es war.</translation>
    </message>
    <message>
        <source>Only lines %1 to %2 may be changed in this puzzle. Put this back as it was.</source>
        <translation>In diesem Rätsel dürfen nur die Zeilen %1 bis %2 geändert werden. Stelle dies wieder her, wie es war.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for exercises of the kind &quot;%2&quot;.</source>
        <translation>„%1“ gibt es nur für Übungen der Art „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the first and the last line, as [12, 18].</source>
        <translation>„%1“ muss die erste und die letzte Zeile nennen, etwa [12, 18].</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; leaves the exercise&apos;s folder. Put the file in that folder or in the pack&apos;s classes folder, and give its name alone.</source>
        <translation>Der Pfad „%1“ verlässt den Ordner der Übung. Lege die Datei in diesen Ordner oder in den Ordner classes des Pakets und gib nur ihren Namen an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in a teacher folder, which students do not get.</source>
        <translation>„%1“ liegt in einem Ordner teacher, den Studierende nicht bekommen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a .java file.</source>
        <translation>„%1“ ist nicht der Name einer .java-Datei.</translation>
    </message>
    <message>
        <source>%1 The pack&apos;s classes folder has no %2 either.</source>
        <translation>%1 Auch im Ordner classes des Pakets gibt es %2 nicht.</translation>
    </message>
    <message>
        <source>An exercise may have at most %1 helpers, of %L2 bytes in all.</source>
        <translation>Eine Übung darf höchstens %1 Hilfsklassen mit zusammen %L2 Bytes haben.</translation>
    </message>
    <message>
        <source>This folder may have at most %L1 Java files.</source>
        <translation>Dieser Ordner darf höchstens %L1 Java-Dateien enthalten.</translation>
    </message>
    <message>
        <source>A given mutant has this name too. Rename one of the two.</source>
        <translation>Ein vorgegebener Mutant heißt genauso. Benenne einen der beiden um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file in mutants or teacher/mutants.</source>
        <translation>„%1“ ist nicht der Name einer Datei in mutants oder teacher/mutants.</translation>
    </message>
    <message>
        <source>Letter case matters: rename %1 to %2.</source>
        <translation>Groß- und Kleinschreibung zählt: Benenne %1 in %2 um.</translation>
    </message>
    <message>
        <source>This file is no part of the exercise.</source>
        <translation>Diese Datei gehört nicht zur Übung.</translation>
    </message>
    <message>
        <source>This does not compile: %1</source>
        <translation>Das lässt sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>This is no mutant of %1: it does not declare that class. A mutant keeps the package and the name of the class.</source>
        <translation>Das ist kein Mutant von %1: Diese Klasse wird darin nicht deklariert. Ein Mutant behält das Package und den Namen der Klasse.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studierende</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>defekt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>Another submission has this name too.</source>
        <translation>Eine andere Abgabe trägt denselben Namen.</translation>
    </message>
    <message>
        <source>This pack has no teacher&apos;s material. If it is the student edition, grade with your own folder, so that hidden mutants and marks count.</source>
        <translation>Dieses Paket enthält kein Material der Lehrkraft. Wenn es die Studierendenfassung ist, bewerte mit deinem eigenen Ordner, damit verdeckte Mutanten und Markierungen zählen.</translation>
    </message>
    <message>
        <source>%1 names no class of the pack.</source>
        <translation>%1 nennt keine Klasse des Pakets.</translation>
    </message>
    <message>
        <source>The pack %1 has no exercise to grade.</source>
        <translation>Das Paket %1 hat keine Übung zum Bewerten.</translation>
    </message>
    <message>
        <source>The results need another folder than the submissions.</source>
        <translation>Die Ergebnisse brauchen einen anderen Ordner als die Abgaben.</translation>
    </message>
    <message>
        <source>Nothing was handed in under this name.</source>
        <translation>Unter diesem Namen wurde nichts abgegeben.</translation>
    </message>
    <message>
        <source>The hand-in is damaged: %1.</source>
        <translation>Die Abgabe ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or of the wrong type</source>
        <translation>„%1“ fehlt oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>an attempt is of an unknown kind</source>
        <translation>Ein Versuch ist von unbekannter Art</translation>
    </message>
    <message>
        <source>A hand-in needs your name, of at most %1 characters.</source>
        <translation>Eine Abgabe braucht deinen Namen, mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>There is nothing to hand in: you have submitted nothing in %1 yet.</source>
        <translation>Es gibt nichts abzugeben: Du hast in %1 noch nichts eingereicht.</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier hand-in. Choose another name.</source>
        <translation>%1 existiert und ist keine frühere Abgabe. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Your attempts are too large to hand in: they may have %L1 bytes.</source>
        <translation>Deine Versuche sind zu groß für eine Abgabe: Erlaubt sind %L1 Bytes.</translation>
    </message>
    <message>
        <source>The hand-in is of a newer format than this version of Mutant Duel reads. Update the program.</source>
        <translation>Die Abgabe hat ein neueres Format, als diese Version von Mutant Duel lesen kann. Aktualisiere das Programm.</translation>
    </message>
    <message>
        <source>It was played, but not on the side that is graded.</source>
        <translation>Die Übung wurde gespielt, aber nicht auf der Seite, die bewertet wird.</translation>
    </message>
    <message>
        <source>Only the %1 most promising attempts were judged.</source>
        <translation>Nur die %1 aussichtsreichsten Versuche wurden geprüft.</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>This repeats another mutant of yours.</source>
        <translation>Das wiederholt einen anderen deiner Mutanten.</translation>
    </message>
    <message>
        <source>No mutant counts, so the exercise is left out of the total.</source>
        <translation>Kein Mutant zählt, deshalb geht die Übung nicht in die Gesamtwertung ein.</translation>
    </message>
    <message>
        <source>%1 does not count. %2</source>
        <translation>%1 zählt nicht. %2</translation>
    </message>
    <message>
        <source>It is marked equivalent.</source>
        <translation>Er ist als äquivalent markiert.</translation>
    </message>
    <message>
        <source>A given test kills it.</source>
        <translation>Ein vorgegebener Test tötet ihn.</translation>
    </message>
    <message>
        <source>It is equivalent: %1</source>
        <translation>Er ist äquivalent: %1</translation>
    </message>
    <message numerus="yes">
        <source>It has no mutants of its own, so it is graded on %n generated mutant(s) that a test within its rules can kill.</source>
        <translation>
            <numerusform>Die Übung hat keine eigenen Mutanten, deshalb wird sie an %n erzeugten Mutanten bewertet, den ein regelgerechter Test töten kann.</numerusform>
            <numerusform>Die Übung hat keine eigenen Mutanten, deshalb wird sie an %n erzeugten Mutanten bewertet, die ein regelgerechter Test töten kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class, with the lines that your tests reach</source>
        <translation>Die Klasse mit den Zeilen, die deine Tests erreichen</translation>
    </message>
    <message>
        <source>never reached</source>
        <translation>nie erreicht</translation>
    </message>
    <message>
        <source>reached, but no difference</source>
        <translation>erreicht, aber ohne Unterschied</translation>
    </message>
    <message>
        <source>different, but not asserted</source>
        <translation>verschieden, aber nicht geprüft</translation>
    </message>
    <message>
        <source>Tests run: %1. Mutants killed: %2 of %3. Line coverage: %4 of %5.</source>
        <translation>Ausgeführte Tests: %1. Getötete Mutanten: %2 von %3. Zeilenabdeckung: %4 von %5.</translation>
    </message>
    <message>
        <source>%1 survived at line %2: %3</source>
        <translation>%1 hat in Zeile %2 überlebt: %3</translation>
    </message>
    <message>
        <source>Attempts: %1. Hints used: %2.</source>
        <translation>Versuche: %1. Genutzte Tipps: %2.</translation>
    </message>
    <message>
        <source>Nothing was handed in for this exercise.</source>
        <translation>Zu dieser Übung wurde nichts abgegeben.</translation>
    </message>
    <message>
        <source>What earned nothing</source>
        <translation>Was keine Punkte gebracht hat</translation>
    </message>
    <message>
        <source>%1: feedback for %2</source>
        <translation>%1: Feedback für %2</translation>
    </message>
    <message>
        <source>In all: %1 of 100.</source>
        <translation>Insgesamt: %1 von 100.</translation>
    </message>
    <message>
        <source>The mutants that the class missed most</source>
        <translation>Die Mutanten, die der Kurs am häufigsten übersehen hat</translation>
    </message>
    <message>
        <source>Nobody whose tests could be run missed a mutant.</source>
        <translation>Niemand, dessen Tests ausführbar waren, hat einen Mutanten übersehen.</translation>
    </message>
    <message>
        <source>%1: %2, line %3</source>
        <translation>%1: %2, Zeile %3</translation>
    </message>
    <message>
        <source>Missed by %1 of %2, of whom %3 never reached it.</source>
        <translation>Übersehen: %1 von %2, davon nie erreicht: %3.</translation>
    </message>
    <message>
        <source>%1: grades</source>
        <translation>%1: Bewertungen</translation>
    </message>
    <message>
        <source>Name a folder for the results.</source>
        <translation>Gib einen Ordner für die Ergebnisse an.</translation>
    </message>
    <message>
        <source>%1 is in the way, and is not from an earlier grading. Choose another folder for the results.</source>
        <translation>%1 ist im Weg und stammt nicht aus einer früheren Bewertung. Wähle einen anderen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>%1 has been edited, and grading again would replace it. Rename it, or choose another folder for the results.</source>
        <translation>%1 wurde bearbeitet und würde durch eine neue Bewertung ersetzt. Benenne die Datei um oder wähle einen anderen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Choose another folder for the results.</source>
        <translation>In %1 lässt sich nichts schreiben. Wähle einen anderen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>The roster %1 cannot be read: %2</source>
        <translation>Die Kursliste %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The roster is too large: it may have at most %L1 bytes.</source>
        <translation>Die Kursliste ist zu groß: Sie darf höchstens %L1 Bytes haben.</translation>
    </message>
    <message>
        <source>This and the rest were left out: a student may send %1 files of %L2 bytes in all.</source>
        <translation>Dies und der Rest wurden ausgelassen: Eine Person darf %1 Dateien mit zusammen %L2 Bytes abgeben.</translation>
    </message>
    <message>
        <source>This zip lies too deep in other zips.</source>
        <translation>Diese Zip-Datei steckt zu tief in anderen Zip-Dateien.</translation>
    </message>
    <message>
        <source>This is a bulk download. Grade the zip itself, not the folder that holds it.</source>
        <translation>Das ist ein Sammeldownload. Bewerte die Zip-Datei selbst, nicht den Ordner, in dem sie liegt.</translation>
    </message>
    <message>
        <source>This is a hand-in for the pack %1, not for %2.</source>
        <translation>Das ist eine Abgabe für das Paket %1, nicht für %2.</translation>
    </message>
    <message>
        <source>This hand-in of %1 was left out: it lies with that of %2.</source>
        <translation>Diese Abgabe von %1 wurde ausgelassen: Sie liegt bei der von %2.</translation>
    </message>
    <message>
        <source>There is no folder or zip %1.</source>
        <translation>Es gibt keinen Ordner und keine Zip-Datei %1.</translation>
    </message>
    <message>
        <source>%1 holds no submissions.</source>
        <translation>%1 enthält keine Abgaben.</translation>
    </message>
    <message>
        <source>This is a symbolic link. Put a copy in its place.</source>
        <translation>Das ist ein symbolischer Link. Ersetze ihn durch eine Kopie.</translation>
    </message>
    <message>
        <source>The submissions may have at most %L1 files.</source>
        <translation>Die Abgaben dürfen höchstens %L1 Dateien umfassen.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>Diese Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>This file is too large: it may have at most %L1 bytes.</source>
        <translation>Diese Datei ist zu groß: Sie darf höchstens %L1 Bytes haben.</translation>
    </message>
    <message>
        <source>The submission holds no hand-in and no .java file.</source>
        <translation>Das Eingereichte enthält keine Abgabedatei und keine .java-Datei.</translation>
    </message>
    <message>
        <source>The hand-in has another name: %1.</source>
        <translation>Die Abgabe trägt einen anderen Namen: %1.</translation>
    </message>
    <message>
        <source>Every test here that kills %1 kills this one too.</source>
        <translation>Jeder Test hier, der %1 tötet, tötet auch diesen.</translation>
    </message>
    <message>
        <source>It can be killed, but no test within this exercise&apos;s rules was found.</source>
        <translation>Er lässt sich töten, aber es wurde kein Test gefunden, der die Regeln dieser Übung einhält.</translation>
    </message>
    <message>
        <source>You marked it so, and the referee finds no test that kills it.</source>
        <translation>Du hast ihn so markiert, und der Schiedsrichter findet keinen Test, der ihn tötet.</translation>
    </message>
    <message>
        <source>No test kills it, and the referee finds none. Write one, or mark the mutant equivalent.</source>
        <translation>Kein Test tötet ihn, und der Schiedsrichter findet keinen. Schreibe einen oder markiere den Mutanten als äquivalent.</translation>
    </message>
    <message>
        <source>It is wrongly marked equivalent.</source>
        <translation>Er ist zu Unrecht als äquivalent markiert.</translation>
    </message>
    <message>
        <source>The given test %1 kills it.</source>
        <translation>Der vorgegebene Test %1 tötet ihn.</translation>
    </message>
    <message>
        <source>Every test that reaches it kills it, even one that checks next to nothing.</source>
        <translation>Jeder Test, der ihn erreicht, tötet ihn, selbst einer, der fast nichts prüft.</translation>
    </message>
    <message>
        <source>%1 kills it.</source>
        <translation>%1 tötet ihn.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>Äquivalent</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>Trivial</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundant</translation>
    </message>
    <message>
        <source>Useful</source>
        <translation>Nützlich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Did you mean &quot;%2&quot;?</source>
        <translation>„%1“ ist hier kein Schlüssel. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. The keys are: %2.</source>
        <translation>„%1“ ist hier kein Schlüssel. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotes.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotes.</source>
        <translation>„%1“ muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, without quotes.</source>
        <translation>„%1“ muss eine ganze Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>„%1“ muss eine Liste von Texten sein, etwa [&quot;eins&quot;, &quot;zwei&quot;].</translation>
    </message>
    <message>
        <source>Each %1 must start with a line [[%1]], in double brackets.</source>
        <translation>Jeder Abschnitt %1 muss mit einer Zeile [[%1]] beginnen, in doppelten Klammern.</translation>
    </message>
    <message>
        <source>Defender puzzle</source>
        <translation>Verteidiger-Rätsel</translation>
    </message>
    <message>
        <source>Attacker puzzle</source>
        <translation>Angreifer-Rätsel</translation>
    </message>
    <message>
        <source>Equivalence puzzle</source>
        <translation>Äquivalenz-Rätsel</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>This solution kills no mutant that the given tests leave alive.</source>
        <translation>Diese Lösung tötet keinen Mutanten, den die vorgegebenen Tests am Leben lassen.</translation>
    </message>
    <message>
        <source>The task is empty.</source>
        <translation>Die Aufgabe ist leer.</translation>
    </message>
    <message>
        <source>An equivalence puzzle needs exactly one file in its mutants folder, and this has %1.</source>
        <translation>Ein Äquivalenz-Rätsel braucht genau eine Datei in seinem Ordner mutants, und dieses hat %1.</translation>
    </message>
    <message>
        <source>There is nothing to kill: a defender puzzle needs a file in its mutants folder that the given tests leave alive.</source>
        <translation>Es gibt nichts zu töten: Ein Verteidiger-Rätsel braucht in seinem Ordner mutants eine Datei, die die vorgegebenen Tests am Leben lassen.</translation>
    </message>
    <message>
        <source>This mutant is marked equivalent, but students must kill it to solve the puzzle. Remove the mutant or the mark.</source>
        <translation>Dieser Mutant ist als äquivalent markiert, aber Studierende müssen ihn töten, um das Rätsel zu lösen. Entferne den Mutanten oder die Markierung.</translation>
    </message>
    <message>
        <source>The given test %1 kills this mutant, which leaves nothing to judge.</source>
        <translation>Der vorgegebene Test %1 tötet diesen Mutanten, also bleibt nichts zu beurteilen.</translation>
    </message>
    <message>
        <source>Students must kill this mutant, but it is equivalent. %1</source>
        <translation>Studierende müssen diesen Mutanten töten, aber er ist äquivalent. %1</translation>
    </message>
    <message>
        <source>No solution kills this mutant, and the referee finds no test within the rules that does. Add one to teacher/solutions or, if the mutant is equivalent, change the puzzle.</source>
        <translation>Keine Lösung tötet diesen Mutanten, und der Schiedsrichter findet keinen regelgerechten Test, der es tut. Lege einen in teacher/solutions ab oder ändere das Rätsel, falls der Mutant äquivalent ist.</translation>
    </message>
    <message>
        <source>None of your solutions kills this mutant, but a test of the referee&apos;s does.</source>
        <translation>Keine deiner Lösungen tötet diesen Mutanten, aber ein Test des Schiedsrichters.</translation>
    </message>
    <message>
        <source>This mutant is marked equivalent, but %1 kills it.</source>
        <translation>Dieser Mutant ist als äquivalent markiert, aber %1 tötet ihn.</translation>
    </message>
    <message>
        <source>This mutant is marked equivalent, but the referee kills it with this test:</source>
        <translation>Dieser Mutant ist als äquivalent markiert, aber der Schiedsrichter tötet ihn mit diesem Test:</translation>
    </message>
    <message>
        <source>No test is known to kill this hidden mutant. If it is equivalent, mark it so, or it will count against every student.</source>
        <translation>Es ist kein Test bekannt, der diesen verdeckten Mutanten tötet. Wenn er äquivalent ist, markiere ihn so, sonst zählt er gegen alle Studierenden.</translation>
    </message>
    <message>
        <source>The class ends here, but &quot;editable-lines&quot; goes up to line %1.</source>
        <translation>Die Klasse endet hier, aber „editable-lines“ reicht bis Zeile %1.</translation>
    </message>
    <message>
        <source>No generated mutant of lines %1 to %2 obeys the rules, survives the given tests and can be killed. Add one that does to teacher/solutions, or weaken the tests.</source>
        <translation>Kein erzeugter Mutant der Zeilen %1 bis %2 hält die Regeln ein, überlebt die vorgegebenen Tests und lässt sich töten. Lege einen solchen in teacher/solutions ab oder schwäche die Tests ab.</translation>
    </message>
    <message>
        <source>This is no solution: the given test %1 kills it.</source>
        <translation>Das ist keine Lösung: Der vorgegebene Test %1 tötet diesen Mutanten.</translation>
    </message>
    <message>
        <source>This counts as a solution only if it can be killed, and the referee finds no test that does. If there is one, add it to teacher/solutions.</source>
        <translation>Dieser Mutant zählt nur als Lösung, wenn er sich töten lässt, und der Schiedsrichter findet keinen solchen Test. Wenn es einen gibt, lege ihn in teacher/solutions ab.</translation>
    </message>
    <message>
        <source>No chapter lists an exercise.</source>
        <translation>Kein Kapitel führt eine Übung auf.</translation>
    </message>
    <message>
        <source>This is a symbolic link, which a pack may not have. Put a copy in its place.</source>
        <translation>Das ist ein symbolischer Link, und den darf ein Paket nicht enthalten. Ersetze ihn durch eine Kopie.</translation>
    </message>
    <message>
        <source>With this, the folder is too large: a pack may have at most %L1 files and %L2 bytes.</source>
        <translation>Damit wird der Ordner zu groß: Ein Paket darf höchstens %L1 Dateien und %L2 Bytes haben.</translation>
    </message>
    <message>
        <source>%1 is missing. There is %2, but letter case matters.</source>
        <translation>%1 fehlt. Es gibt %2, aber Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>A Java file may have at most %L1 lines.</source>
        <translation>Eine Java-Datei darf höchstens %L1 Zeilen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the name of an installed pack nor a folder.</source>
        <translation>„%1“ ist weder der Name eines installierten Pakets noch ein Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name an exercise. Write it as PACK/NAME.</source>
        <translation>„%1“ bezeichnet keine Übung. Schreibe sie als PACK/NAME.</translation>
    </message>
    <message>
        <source>The pack %1 has no exercise &quot;%2&quot;. It has: %3.</source>
        <translation>Das Paket %1 hat keine Übung „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. A name has 1 to %2 characters, none of / \ : * ? &quot; &lt; &gt; |, and no dot or space at either end, and is not &quot;teacher&quot;.</source>
        <translation>„%1“ kann kein Name sein. Ein Name hat 1 bis %2 Zeichen, keines von / \ : * ? &quot; &lt; &gt; |, an keinem Ende einen Punkt oder ein Leerzeichen und lautet nicht „teacher“.</translation>
    </message>
    <message>
        <source>This pack has format %1, and this version of Mutant Duel reads up to format %2. Update the program.</source>
        <translation>Dieses Paket hat das Format %1, und diese Version von Mutant Duel liest bis Format %2. Aktualisiere das Programm.</translation>
    </message>
    <message>
        <source>A pack may have at most %L1 exercises.</source>
        <translation>Ein Paket darf höchstens %L1 Übungen haben.</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; is listed twice.</source>
        <translation>Die Übung „%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>No chapter lists this exercise, so it is not played, checked or handed out.</source>
        <translation>Kein Kapitel führt diese Übung auf, deshalb wird sie nicht gespielt, geprüft oder verteilt.</translation>
    </message>
    <message>
        <source>%1 is no pack: it has no %2.</source>
        <translation>%1 ist kein Paket: Es fehlt %2.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>The pack in %1 cannot be used:</source>
        <translation>Das Paket in %1 lässt sich nicht verwenden:</translation>
    </message>
    <message>
        <source>%1 is damaged, or was changed by another program. Mend it, and open the pack again.</source>
        <translation>%1 ist beschädigt oder wurde von einem anderen Programm geändert. Repariere die Datei und öffne das Paket erneut.</translation>
    </message>
    <message>
        <source>Two files would be called %1. Rename one of them.</source>
        <translation>Zwei Dateien würden %1 heißen. Benenne eine davon um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the path of a file in a pack.</source>
        <translation>„%1“ kann nicht der Pfad einer Datei in einem Paket sein.</translation>
    </message>
    <message>
        <source>There is another file %1 already. Choose another name.</source>
        <translation>Es gibt schon eine andere Datei %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Two exercises share %1, but have different texts for it.</source>
        <translation>Zwei Übungen teilen sich %1, haben dafür aber verschiedene Texte.</translation>
    </message>
    <message>
        <source>A file of this name would be no part of the pack.</source>
        <translation>Eine Datei mit diesem Namen würde nicht zum Paket gehören.</translation>
    </message>
    <message>
        <source>The pack was not saved:</source>
        <translation>Das Paket wurde nicht gespeichert:</translation>
    </message>
    <message>
        <source>The pack was saved, but %1 cannot be removed: %2</source>
        <translation>Das Paket wurde gespeichert, aber %1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an empty folder. Name one that is empty, or a new one.</source>
        <translation>„%1“ ist kein leerer Ordner. Gib einen leeren oder einen neuen an.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>an attempt at %1 makes no sense</source>
        <translation>ein Versuch zu %1 ergibt keinen Sinn</translation>
    </message>
    <message numerus="yes">
        <source>Write tests that kill every mutant: %n live mutant(s) to go.</source>
        <translation>
            <numerusform>Schreibe Tests, die jeden Mutanten töten: Noch lebt %n Mutant.</numerusform>
            <numerusform>Schreibe Tests, die jeden Mutanten töten: Noch leben %n Mutanten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say that the mutant is equivalent, or prove with a test that it is not.</source>
        <translation>Sage, dass der Mutant äquivalent ist, oder beweise mit einem Test das Gegenteil.</translation>
    </message>
    <message>
        <source>Plant a bug that the tests miss.</source>
        <translation>Baue einen Fehler ein, den die Tests übersehen.</translation>
    </message>
    <message>
        <source>Plant a bug that the tests miss, in line %1.</source>
        <translation>Baue in Zeile %1 einen Fehler ein, den die Tests übersehen.</translation>
    </message>
    <message>
        <source>Plant a bug that the tests miss, in lines %1 to %2.</source>
        <translation>Baue in den Zeilen %1 bis %2 einen Fehler ein, den die Tests übersehen.</translation>
    </message>
    <message>
        <source>%1 is a match, not a puzzle.</source>
        <translation>%1 ist eine Partie, kein Rätsel.</translation>
    </message>
    <message>
        <source>%1 cannot be played: it has no mutant that its tests leave alive.</source>
        <translation>%1 ist nicht spielbar: Die Tests der Übung lassen keinen Mutanten am Leben.</translation>
    </message>
    <message>
        <source>This puzzle takes tests.</source>
        <translation>Dieses Rätsel erwartet Tests.</translation>
    </message>
    <message>
        <source>This puzzle takes mutants.</source>
        <translation>Dieses Rätsel erwartet Mutanten.</translation>
    </message>
    <message>
        <source>This puzzle takes a test, or the judgement that its mutant is equivalent.</source>
        <translation>Dieses Rätsel erwartet einen Test oder das Urteil, dass sein Mutant äquivalent ist.</translation>
    </message>
    <message>
        <source>Solved: your mutant survives the tests, and it can be killed.</source>
        <translation>Gelöst: Dein Mutant überlebt die Tests, und er lässt sich töten.</translation>
    </message>
    <message>
        <source>Test %1 kills your mutant. Look for something that the tests do not check.</source>
        <translation>Test %1 tötet deinen Mutanten. Suche etwas, das die Tests nicht prüfen.</translation>
    </message>
    <message>
        <source>Your mutant survives the tests, but it counts only if it can be killed, and the referee found no test that kills it. Send it again with a test of your own that does, or make another change.</source>
        <translation>Dein Mutant überlebt die Tests, zählt aber nur, wenn er sich töten lässt, und der Schiedsrichter hat keinen solchen Test gefunden. Sende ihn noch einmal mit einem eigenen Test, der ihn tötet, oder ändere etwas anderes.</translation>
    </message>
    <message>
        <source>Your mutant survives only because it is equivalent: no test could kill it. %1</source>
        <translation>Dein Mutant überlebt nur, weil er äquivalent ist: Kein Test könnte ihn töten. %1</translation>
    </message>
    <message>
        <source>Your test runs code that a mutant changes, but it passes on the mutant too. Try other values, or assert something else.</source>
        <translation>Dein Test führt Code aus, den ein Mutant ändert, besteht aber auch auf dem Mutanten. Probiere andere Werte oder prüfe etwas anderes.</translation>
    </message>
    <message>
        <source>Your test kills nothing: it never reaches the code that a live mutant changes.</source>
        <translation>Dein Test tötet nichts: Er erreicht nie den Code, den ein lebender Mutant ändert.</translation>
    </message>
    <message>
        <source>The mutant passes your test too. Try another test or, if none could kill it, say that it is equivalent.</source>
        <translation>Auch der Mutant besteht deinen Test. Probiere einen anderen Test oder sage, dass er äquivalent ist, falls ihn keiner töten könnte.</translation>
    </message>
    <message numerus="yes">
        <source>Your test kills %n mutant(s), with %1 to go.</source>
        <translation>
            <numerusform>Dein Test tötet %n Mutanten. Noch am Leben: %1.</numerusform>
            <numerusform>Dein Test tötet %n Mutanten. Noch am Leben: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved: your test kills the mutant, which proves that it is not equivalent.</source>
        <translation>Gelöst: Dein Test tötet den Mutanten und beweist damit, dass er nicht äquivalent ist.</translation>
    </message>
    <message>
        <source>Solved: every mutant is dead.</source>
        <translation>Gelöst: Alle Mutanten sind tot.</translation>
    </message>
    <message>
        <source>This mutant is not equivalent. Prove it with a test that kills it.</source>
        <translation>Dieser Mutant ist nicht äquivalent. Beweise es mit einem Test, der ihn tötet.</translation>
    </message>
    <message>
        <source>Solved: the mutant is equivalent, so no test can kill it.</source>
        <translation>Gelöst: Der Mutant ist äquivalent, also kann ihn kein Test töten.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip: %2.</source>
        <translation>%1 lässt sich nicht als Zip-Datei lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is too large: a zip may have at most %L2 entries.</source>
        <translation>%1 ist zu groß: Eine Zip-Datei darf höchstens %L2 Einträge haben.</translation>
    </message>
    <message>
        <source>The path leaves the zip.</source>
        <translation>Der Pfad verlässt die Zip-Datei.</translation>
    </message>
    <message>
        <source>A path may have at most %L1 characters.</source>
        <translation>Ein Pfad darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This needs a password. Make the zip again without one.</source>
        <translation>Dafür ist ein Passwort nötig. Erstelle die Zip-Datei noch einmal ohne Passwort.</translation>
    </message>
    <message>
        <source>This is damaged: %1.</source>
        <translation>Das ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>With this, the zip is too large: it may unpack to at most %L1 bytes.</source>
        <translation>Damit wird die Zip-Datei zu groß: Entpackt darf sie höchstens %L1 Bytes haben.</translation>
    </message>
    <message>
        <source>its size is not the one that the zip gives</source>
        <translation>Die Größe ist nicht die, die in der Zip-Datei steht</translation>
    </message>
    <message>
        <source>%1 cannot be written: there is not enough memory.</source>
        <translation>%1 lässt sich nicht schreiben: Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be one of: %3.</source>
        <translation>„%1“ ist „%2“, muss aber einer dieser Werte sein: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be the number of a line, from 1.</source>
        <translation>„%1“ ist „%2“, muss aber eine Zeilennummer ab 1 sein.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no meaning here.</source>
        <translation>Der Schlüssel „%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>Its folder cut must hold one .java file, and holds %1.</source>
        <translation>Sein Ordner cut muss genau eine .java-Datei enthalten, enthält aber %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a class&apos;s file.</source>
        <translation>„%1“ kann nicht der Dateiname einer Klasse sein.</translation>
    </message>
    <message>
        <source>It may have at most %L1 mutants, and as many tests.</source>
        <translation>Es darf höchstens %L1 Mutanten und ebenso viele Tests haben.</translation>
    </message>
    <message>
        <source>Its editable lines start at %1, which is past their end at %2.</source>
        <translation>Seine änderbaren Zeilen beginnen bei %1 und damit nach ihrem Ende bei %2.</translation>
    </message>
    <message>
        <source>It needs a mutant, as mutants/01/%1.</source>
        <translation>Es braucht einen Mutanten, etwa mutants/01/%1.</translation>
    </message>
    <message>
        <source>An equivalence puzzle uses only its first mutant.</source>
        <translation>Ein Äquivalenz-Rätsel verwendet nur seinen ersten Mutanten.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The repository %1 could not be fetched: %2</source>
        <translation>Das Repository %1 ließ sich nicht holen: %2</translation>
    </message>
    <message>
        <source>it is too large. With its history, it may have at most %L1 bytes in %L2 objects.</source>
        <translation>Es ist zu groß. Samt Historie darf es höchstens %L1 Bytes in %L2 Objekten haben.</translation>
    </message>
    <message>
        <source>it does not exist, or it needs a login. Check the address, or clone it with git and install the folder.</source>
        <translation>Es existiert nicht oder verlangt eine Anmeldung. Prüfe die Adresse, oder klone es mit Git und installiere den Ordner.</translation>
    </message>
    <message>
        <source>it is empty, or has no default branch.</source>
        <translation>Es ist leer oder hat keinen Standard-Branch.</translation>
    </message>
    <message numerus="yes">
        <source>the server was silent for %n second(s).</source>
        <translation>
            <numerusform>Der Server hat %n Sekunde lang nicht geantwortet.</numerusform>
            <numerusform>Der Server hat %n Sekunden lang nicht geantwortet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The path leaves the repository.</source>
        <translation>Der Pfad verlässt das Repository.</translation>
    </message>
    <message>
        <source>the server did not send its last commit.</source>
        <translation>Der Server hat den letzten Commit nicht gesendet.</translation>
    </message>
    <message>
        <source>Line %1: \u must be followed by four hex digits.</source>
        <translation>Zeile %1: Auf \u müssen vier Hexadezimalziffern folgen.</translation>
    </message>
    <message>
        <source>The pack in %1 has no snapshot yet.</source>
        <translation>Das Paket in %1 hat noch keinen Schnappschuss.</translation>
    </message>
    <message>
        <source>The pack in %1 has no snapshot &quot;%2&quot;.</source>
        <translation>Das Paket in %1 hat keinen Schnappschuss „%2“.</translation>
    </message>
    <message>
        <source>Neither the pack nor the snapshot has &quot;%1&quot;.</source>
        <translation>Weder das Paket noch der Schnappschuss enthält „%1“.</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
    <message>
        <source>Before restoring &quot;%1&quot;</source>
        <translation>Vor dem Wiederherstellen von „%1“</translation>
    </message>
    <message>
        <source>Restore &quot;%1&quot;</source>
        <translation>„%1“ wiederherstellen</translation>
    </message>
    <message>
        <source>Restore %1 from &quot;%2&quot;</source>
        <translation>%1 aus „%2“ wiederherstellen</translation>
    </message>
    <message>
        <source>The folder of the same name was taken instead.</source>
        <translation>Stattdessen wurde der gleichnamige Ordner genommen.</translation>
    </message>
    <message>
        <source>Zips may be nested at most %1 deep.</source>
        <translation>Zip-Dateien dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>%1 has the folders cuts and puzzleChapters, as Code Defenders wrote them before August 2024. Export it again from a newer Code Defenders.</source>
        <translation>%1 hat die Ordner cuts und puzzleChapters, wie Code Defenders sie vor August 2024 geschrieben hat. Exportiere es noch einmal aus einem neueren Code Defenders.</translation>
    </message>
    <message>
        <source>This puzzle is left out. %1</source>
        <translation>Dieses Rätsel wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>There is no zip or folder %1.</source>
        <translation>Es gibt keine Zip-Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 holds no Code Defenders puzzle: it has no puzzle.properties.</source>
        <translation>%1 enthält kein Rätsel von Code Defenders: Es fehlt puzzle.properties.</translation>
    </message>
    <message>
        <source>No puzzle of %1 could be read:</source>
        <translation>Kein Rätsel aus %1 ließ sich lesen:</translation>
    </message>
    <message>
        <source>This file is no part of a puzzle.</source>
        <translation>Diese Datei gehört zu keinem Rätsel.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Check its rights and the free space.</source>
        <translation>In %1 lässt sich nichts schreiben. Prüfe die Rechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The packs in %1 could not be changed: %2</source>
        <translation>Die Pakete in %1 ließen sich nicht ändern: %2</translation>
    </message>
    <message>
        <source>The pack %1 is built in: it comes and goes with the program.</source>
        <translation>Das Paket %1 ist mitgeliefert: Es kommt und geht mit dem Programm.</translation>
    </message>
    <message>
        <source>No pack &quot;%1&quot; is installed.</source>
        <translation>Es ist kein Paket „%1“ installiert.</translation>
    </message>
    <message>
        <source>A built-in pack is called %1 too. Give this one another name in its pack.toml.</source>
        <translation>Ein mitgeliefertes Paket heißt ebenfalls %1. Gib diesem in seiner pack.toml einen anderen Namen.</translation>
    </message>
    <message>
        <source>A pack called %1 is installed already, from %2.</source>
        <translation>Ein Paket namens %1 ist schon installiert, aus %2.</translation>
    </message>
    <message>
        <source>It is not known where the pack %1 came from. Install it again.</source>
        <translation>Es ist nicht bekannt, woher das Paket %1 stammt. Installiere es erneut.</translation>
    </message>
    <message>
        <source>%1 now holds a pack called %2, and no longer %3. Install it as a new pack.</source>
        <translation>%1 enthält jetzt ein Paket namens %2 und nicht mehr %3. Installiere es als neues Paket.</translation>
    </message>
    <message>
        <source>%1 holds several packs: %2. Install one at a time.</source>
        <translation>%1 enthält mehrere Pakete: %2. Installiere sie einzeln.</translation>
    </message>
    <message>
        <source>%1 is no pack: it has no %2. Puzzles from Code Defenders must be imported first.</source>
        <translation>%1 ist kein Paket: Es fehlt %2. Rätsel von Code Defenders müssen zuerst importiert werden.</translation>
    </message>
    <message>
        <source>Name a git URL, a zip or a folder.</source>
        <translation>Gib eine Git-URL, eine Zip-Datei oder einen Ordner an.</translation>
    </message>
    <message>
        <source>%1 is a zip on the web. Download it, and install the file.</source>
        <translation>%1 ist eine Zip-Datei im Web. Lade sie herunter und installiere die Datei.</translation>
    </message>
    <message>
        <source>There is no zip or folder %1, and it is no git URL.</source>
        <translation>Es gibt keine Zip-Datei und keinen Ordner %1, und eine Git-URL ist es auch nicht.</translation>
    </message>
    <message>
        <source>The history of %1 holds %2, which is teacher material. Publish to a new folder, and put that in its place: students can update from it as before.</source>
        <translation>Die Historie von %1 enthält %2, und das ist Material der Lehrkraft. Veröffentliche in einen neuen Ordner und ersetze den alten damit: Studierende können daraus aktualisieren wie bisher.</translation>
    </message>
    <message>
        <source>The repository %1 is on no branch. Check one out, and publish again.</source>
        <translation>Das Repository %1 steht auf keinem Branch. Checke einen aus und veröffentliche erneut.</translation>
    </message>
    <message>
        <source>The repository %1 holds something else than the pack %2. Publish to a new folder.</source>
        <translation>Das Repository %1 enthält etwas anderes als das Paket %2. Veröffentliche in einen neuen Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a zip. End it in .zip.</source>
        <translation>„%1“ ist nicht der Name einer Zip-Datei. Lass ihn auf .zip enden.</translation>
    </message>
    <message>
        <source>%1 is no folder. Publish to a folder, and push from there with git.</source>
        <translation>%1 ist kein Ordner. Veröffentliche in einen Ordner und pushe von dort mit Git.</translation>
    </message>
    <message>
        <source>%1 and the pack&apos;s own folder overlap. Publish to a folder beside the pack.</source>
        <translation>%1 und der Ordner des Pakets überschneiden sich. Veröffentliche in einen Ordner neben dem Paket.</translation>
    </message>
    <message>
        <source>Publish %1</source>
        <translation>%1 veröffentlichen</translation>
    </message>
    <message>
        <source>%1 is neither an empty folder nor a git repository. Publish to a new folder.</source>
        <translation>%1 ist weder ein leerer Ordner noch ein Git-Repository. Veröffentliche in einen neuen Ordner.</translation>
    </message>
    <message>
        <source>With this, it is too large: a pack may have at most %L1 files and %L2 bytes.</source>
        <translation>Damit wird es zu groß: Ein Paket darf höchstens %L1 Dateien und %L2 Bytes haben.</translation>
    </message>
    <message>
        <source>This path comes twice.</source>
        <translation>Dieser Pfad kommt doppelt vor.</translation>
    </message>
    <message>
        <source>This cannot be written: %1</source>
        <translation>Das lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>A full lift</source>
        <translation>Ein voller Aufzug</translation>
    </message>
    <message>
        <source>The given test runs every line of `Lift`, yet a mutant is alive. Write a test that kills it.</source>
        <translation>Der vorgegebene Test führt jede Zeile von `Lift` aus, und doch lebt ein Mutant. Schreibe einen Test, der ihn tötet.</translation>
    </message>
    <message>
        <source>What is the heaviest load that the lift takes?</source>
        <translation>Was ist die schwerste Last, die der Aufzug mitnimmt?</translation>
    </message>
    <message>
        <source>The mutant has `&lt;` for `&lt;=`. Only a load of exactly 400 kilograms tells them apart.</source>
        <translation>Der Mutant hat `&lt;` statt `&lt;=`. Nur eine Last von genau 400 Kilogramm unterscheidet die beiden.</translation>
    </message>
    <message>
        <source>First chapter</source>
        <translation>Erstes Kapitel</translation>
    </message>
    <message>
        <source>A manifest may have at most %L1 characters in a line, and %L2 dots.</source>
        <translation>Ein Manifest darf höchstens %L1 Zeichen pro Zeile und %L2 Punkte enthalten.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1.</source>
        <translation>Das ist kein gültiges TOML. %1.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>the call of %1</source>
        <translation>der Aufruf von %1</translation>
    </message>
    <message>
        <source>an anonymous class</source>
        <translation>eine anonyme Klasse</translation>
    </message>
    <message>
        <source>a qualified new</source>
        <translation>ein qualifiziertes new</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>both have the same effect</source>
        <translation>haben beide dieselbe Wirkung</translation>
    </message>
    <message>
        <source>both return %1</source>
        <translation>geben beide %1 zurück</translation>
    </message>
    <message>
        <source>both return the same</source>
        <translation>geben beide dasselbe zurück</translation>
    </message>
    <message>
        <source>The two would differ only when %1 is %2, which it never is at line %3.</source>
        <translation>Die beiden würden sich nur unterscheiden, wenn %1 gleich %2 wäre, und das kommt in Zeile %3 nie vor.</translation>
    </message>
    <message>
        <source>The two differ only when %1 is %2, and then %3.</source>
        <translation>Die beiden unterscheiden sich nur, wenn %1 gleich %2 ist, und dann %3.</translation>
    </message>
    <message>
        <source>No call ever gets to line %1, where the change is.</source>
        <translation>Kein Aufruf gelangt je zu Zeile %1, wo die Änderung steht.</translation>
    </message>
    <message>
        <source>Whenever line %1 is reached, %2 and %3 give the same answer.</source>
        <translation>Wann immer Zeile %1 erreicht wird, ergeben %2 und %3 dasselbe.</translation>
    </message>
    <message>
        <source>The change at line %1 affects only %2, and nothing uses that value afterwards.</source>
        <translation>Die Änderung in Zeile %1 betrifft nur %2, und dieser Wert wird danach nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>Whatever the values are, the change at line %1 has made no difference by the end of line %2.</source>
        <translation>Egal bei welchen Werten: Am Ende von Zeile %2 hat die Änderung in Zeile %1 keinen Unterschied gemacht.</translation>
    </message>
    <message>
        <source>Whatever the values are, line %1 has the same effect in both.</source>
        <translation>Egal bei welchen Werten: Zeile %1 hat in beiden dieselbe Wirkung.</translation>
    </message>
    <message>
        <source>At line %1 it makes no difference whether the code says %2 or %3, for any values that get there.</source>
        <translation>In Zeile %1 ist es für alle Werte, die dort ankommen, gleichgültig, ob im Code %2 oder %3 steht.</translation>
    </message>
    <message>
        <source>As the loop goes round, %1.</source>
        <translation>In jedem Durchlauf der Schleife gilt: %1.</translation>
    </message>
    <message>
        <source>Every constructor and method sees to it that %1.</source>
        <translation>Jeder Konstruktor und jede Methode stellt sicher: %1.</translation>
    </message>
    <message>
        <source>an expression of type %1</source>
        <translation>ein Ausdruck vom Typ %1</translation>
    </message>
    <message>
        <source>the expression %1</source>
        <translation>der Ausdruck %1</translation>
    </message>
    <message>
        <source>a number taken from a value of type %1</source>
        <translation>eine Zahl aus einem Wert vom Typ %1</translation>
    </message>
    <message>
        <source>a record pattern</source>
        <translation>ein Record-Pattern</translation>
    </message>
    <message>
        <source>%1 is never negative</source>
        <translation>%1 ist nie negativ</translation>
    </message>
    <message>
        <source>%1 is never below %2</source>
        <translation>%1 ist nie kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is never above %2</source>
        <translation>%1 ist nie größer als %2</translation>
    </message>
    <message>
        <source>%1 is never null</source>
        <translation>%1 ist nie null</translation>
    </message>
    <message>
        <source>%1 is never above the length of %2</source>
        <translation>%1 ist nie größer als die Länge von %2</translation>
    </message>
    <message>
        <source>%1 is %2 whenever %3 is %4</source>
        <translation>%1 ist %2, wann immer %3 gleich %4 ist</translation>
    </message>
    <message>
        <source>%1 never falls below its first value</source>
        <translation>%1 fällt nie unter den Anfangswert</translation>
    </message>
    <message>
        <source>%1 never rises above its first value</source>
        <translation>%1 steigt nie über den Anfangswert</translation>
    </message>
    <message>
        <source>%1 is never more than 1 above %2</source>
        <translation>%1 liegt nie mehr als 1 über %2</translation>
    </message>
    <message>
        <source>the constructor of a record</source>
        <translation>der Konstruktor eines Records</translation>
    </message>
    <message>
        <source>this much code</source>
        <translation>so viel Code</translation>
    </message>
    <message>
        <source>The change is to nothing that the class uses.</source>
        <translation>Die Änderung betrifft nichts, was die Klasse verwendet.</translation>
    </message>
    <message>
        <source>The prover does not handle %1.</source>
        <translation>Damit kann der Beweiser nicht umgehen: %1.</translation>
    </message>
    <message>
        <source>The change is in %1, which nothing ever calls.</source>
        <translation>Die Änderung steht in %1, und das wird nirgends aufgerufen.</translation>
    </message>
    <message>
        <source>The prover ran out of effort.</source>
        <translation>Der Beweiser hat sein Budget aufgebraucht.</translation>
    </message>
    <message>
        <source>The prover does not look into lambdas.</source>
        <translation>Der Beweiser schaut nicht in Lambdas hinein.</translation>
    </message>
    <message>
        <source>The prover does not know what %1 does.</source>
        <translation>Der Beweiser weiß nicht, was %1 tut.</translation>
    </message>
    <message>
        <source>The prover could not rule out a difference at line %1.</source>
        <translation>Der Beweiser konnte einen Unterschied in Zeile %1 nicht ausschließen.</translation>
    </message>
    <message>
        <source>The prover&apos;s solver gave up: %1.</source>
        <translation>Der Solver des Beweisers hat aufgegeben: %1.</translation>
    </message>
    <message>
        <source>a changed constant that tests can read</source>
        <translation>eine geänderte Konstante, die Tests lesen können</translation>
    </message>
    <message>
        <source>a changed static initialiser</source>
        <translation>ein geänderter statischer Initialisierer</translation>
    </message>
    <message>
        <source>a changed declaration</source>
        <translation>eine geänderte Deklaration</translation>
    </message>
    <message>
        <source>code in a method that was empty</source>
        <translation>Code in einer Methode, die leer war</translation>
    </message>
    <message>
        <source>a local class</source>
        <translation>eine lokale Klasse</translation>
    </message>
    <message>
        <source>a synchronized block</source>
        <translation>ein synchronized-Block</translation>
    </message>
    <message>
        <source>a try with resources</source>
        <translation>ein try mit Ressourcen</translation>
    </message>
    <message>
        <source>a switch on patterns</source>
        <translation>ein switch über Patterns</translation>
    </message>
    <message>
        <source>an annotated type</source>
        <translation>ein annotierter Typ</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>die Variable %1</translation>
    </message>
    <message>
        <source>a constructor that hands out its object</source>
        <translation>ein Konstruktor, der sein Objekt herausgibt</translation>
    </message>
    <message>
        <source>The class has nothing that the search can call. The mutant may still differ.</source>
        <translation>Die Klasse hat nichts, was die Suche aufrufen kann. Der Mutant kann sich trotzdem unterscheiden.</translation>
    </message>
    <message>
        <source>The search tried %L1 sequences of calls</source>
        <translation>Die Suche hat %L1 Aufruffolgen ausprobiert</translation>
    </message>
    <message>
        <source>%1, and the two behaved alike in all of them. That is no proof that they always do.</source>
        <translation>%1, und die beiden haben sich in allen gleich verhalten. Das beweist nicht, dass sie es immer tun.</translation>
    </message>
    <message>
        <source>%1, and none reached a changed method. The mutant may still differ.</source>
        <translation>%1, und keine hat eine geänderte Methode erreicht. Der Mutant kann sich trotzdem unterscheiden.</translation>
    </message>
    <message>
        <source>The mutant does not compile.</source>
        <translation>Der Mutant lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>The two compile to the same bytecode.</source>
        <translation>Die beiden ergeben denselben Bytecode.</translation>
    </message>
    <message>
        <source>This test makes %1 calls into the class, more than a game allows by default.</source>
        <translation>Dieser Test ruft die Klasse %1-mal auf, öfter, als ein Spiel standardmäßig erlaubt.</translation>
    </message>
    <message>
        <source>Fair play: a test may not bring in %1 (%2). Call the class with fixed values, and assert what comes back.</source>
        <translation>Fairplay: Ein Test darf %1 nicht ins Spiel bringen (%2). Rufe die Klasse mit festen Werten auf und prüfe, was zurückkommt.</translation>
    </message>
    <message>
        <source>Fair play: a mutant may not bring in %1 (%2). Change what the class computes from its arguments and fields instead.</source>
        <translation>Fairplay: Ein Mutant darf %1 nicht ins Spiel bringen (%2). Ändere stattdessen, was die Klasse aus ihren Argumenten und Feldern berechnet.</translation>
    </message>
    <message>
        <source>the clock</source>
        <translation>die Uhr</translation>
    </message>
    <message>
        <source>randomness</source>
        <translation>den Zufall</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>das Netzwerk</translation>
    </message>
    <message>
        <source>processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>die Umgebung</translation>
    </message>
    <message>
        <source>system properties</source>
        <translation>System-Properties</translation>
    </message>
    <message>
        <source>JVM-wide settings</source>
        <translation>JVM-weite Einstellungen</translation>
    </message>
    <message>
        <source>standard streams</source>
        <translation>die Standard-Streams</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>Reflection</translation>
    </message>
    <message>
        <source>class loaders</source>
        <translation>Classloader</translation>
    </message>
    <message>
        <source>stack traces</source>
        <translation>Stacktraces</translation>
    </message>
    <message>
        <source>an exit from the JVM</source>
        <translation>das Beenden der JVM</translation>
    </message>
    <message>
        <source>Moderate rules: a mutant may not have more %1 than the class. Change or remove one that is there instead.</source>
        <translation>Mittlere Regeln: Ein Mutant darf nicht mehr %1 haben als die Klasse. Ändere oder entferne stattdessen, was schon da ist.</translation>
    </message>
    <message>
        <source>if statements</source>
        <translation>if-Anweisungen</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>switch-Anweisungen</translation>
    </message>
    <message>
        <source>?: operators</source>
        <translation>?:-Operatoren</translation>
    </message>
    <message>
        <source>loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>&amp;&amp; and || operators</source>
        <translation>Operatoren &amp;&amp; und ||</translation>
    </message>
    <message>
        <source>comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>Strict rules: a mutant may change only one statement or field initialiser, and this one changes %1. Undo the others.</source>
        <translation>Strenge Regeln: Ein Mutant darf nur eine Anweisung oder Feldinitialisierung ändern, und dieser ändert %1. Nimm die anderen Änderungen zurück.</translation>
    </message>
    <message>
        <source>Strict rules: a mutant may not %1. Change an operator, a value or a name instead.</source>
        <translation>Strenge Regeln: Einem Mutanten ist es verboten, %1. Ändere stattdessen einen Operator, einen Wert oder einen Namen.</translation>
    </message>
    <message>
        <source>change an import</source>
        <translation>einen Import zu ändern</translation>
    </message>
    <message>
        <source>change a modifier</source>
        <translation>einen Modifikator zu ändern</translation>
    </message>
    <message>
        <source>add a cast</source>
        <translation>einen Cast hinzuzufügen</translation>
    </message>
    <message>
        <source>add a bitwise or shift operator</source>
        <translation>einen Bit- oder Shift-Operator hinzuzufügen</translation>
    </message>
    <message>
        <source>%1: a mutant may add at most %2 nodes to the syntax tree (names, values, operators, calls), and this one adds %3. Make a smaller change.</source>
        <translation>%1: Ein Mutant darf dem Syntaxbaum höchstens %2 Knoten hinzufügen (Namen, Werte, Operatoren, Aufrufe), und dieser fügt %3 hinzu. Mache eine kleinere Änderung.</translation>
    </message>
    <message>
        <source>Strict rules</source>
        <translation>Strenge Regeln</translation>
    </message>
    <message>
        <source>Moderate rules</source>
        <translation>Mittlere Regeln</translation>
    </message>
    <message>
        <source>Moderate rules: a mutant may not add, remove or change a comment. Leave the comments as they are, and delete code instead of commenting it out.</source>
        <translation>Mittlere Regeln: Ein Mutant darf keinen Kommentar hinzufügen, entfernen oder ändern. Lass die Kommentare, wie sie sind, und lösche Code, statt ihn auszukommentieren.</translation>
    </message>
    <message>
        <source>A mutant may not add a type, method or field, or change a signature (%1). Change the code inside a method, or a field&apos;s value, instead.</source>
        <translation>Ein Mutant darf keinen Typ, keine Methode und kein Feld hinzufügen und keine Signatur ändern (%1). Ändere stattdessen den Code in einer Methode oder den Wert eines Felds.</translation>
    </message>
    <message>
        <source>A mutant may not remove a type, method or field (%1). Put it back, and change the code inside it instead.</source>
        <translation>Ein Mutant darf keinen Typ, keine Methode und kein Feld entfernen (%1). Nimm das zurück und ändere stattdessen den Code darin.</translation>
    </message>
    <message>
        <source>A test may not override, mock or spy on the class&apos;s concrete methods. Use a real object of the class, and mock only what you pass to it.</source>
        <translation>Ein Test darf die konkreten Methoden der Klasse nicht überschreiben, mocken oder mit einem Spy beobachten. Verwende ein echtes Objekt der Klasse und mocke nur, was du ihm übergibst.</translation>
    </message>
    <message>
        <source>A test class may not take the place of the class or of a helper (%1). Give it another name.</source>
        <translation>Eine Testklasse darf nicht an die Stelle der Klasse oder einer Hilfsklasse treten (%1). Gib ihr einen anderen Namen.</translation>
    </message>
    <message>
        <source>A test may not be disabled, skipped, parameterized, repeated, nested or dynamic. Use a plain @Test.</source>
        <translation>Ein Test darf nicht deaktiviert, übersprungen, parametrisiert, wiederholt, verschachtelt oder dynamisch sein. Verwende ein einfaches @Test.</translation>
    </message>
    <message>
        <source>A test is one class with one test method. %1</source>
        <translation>Ein Test ist eine Klasse mit genau einer Testmethode. %1</translation>
    </message>
    <message>
        <source>Move other types inside the test class.</source>
        <translation>Verschiebe andere Typen in die Testklasse.</translation>
    </message>
    <message>
        <source>Keep one, and submit the other as your next test.</source>
        <translation>Behalte eine und reiche die andere als deinen nächsten Test ein.</translation>
    </message>
    <message>
        <source>Mark the method with JUnit&apos;s @Test.</source>
        <translation>Markiere die Methode mit @Test von JUnit.</translation>
    </message>
    <message>
        <source>Put the method directly in the test class.</source>
        <translation>Schreibe die Methode direkt in die Testklasse.</translation>
    </message>
    <message>
        <source>A test has no loops, if, switch, ?:, &amp;&amp; or ||. Write out one case, with the values that you expect.</source>
        <translation>Ein Test enthält keine Schleifen und kein if, switch, ?:, &amp;&amp; oder ||. Schreibe einen Fall aus, mit den Werten, die du erwartest.</translation>
    </message>
    <message>
        <source>A test has no loops, and a method that calls itself is one. Write out the calls.</source>
        <translation>Ein Test enthält keine Schleifen, und eine Methode, die sich selbst aufruft, ist eine. Schreibe die Aufrufe aus.</translation>
    </message>
    <message numerus="yes">
        <source>A test has at most %n assertion(s), and this one has %1. Keep the ones that matter, and submit the rest as another test.</source>
        <translation>
            <numerusform>Ein Test hat höchstens %n Assertion, und dieser hat %1. Behalte das Wichtigste und reiche den Rest als weiteren Test ein.</numerusform>
            <numerusform>Ein Test hat höchstens %n Assertions, und dieser hat %1. Behalte das Wichtigste und reiche den Rest als weiteren Test ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game does not allow %1. Use JUnit&apos;s own assertions, and classes that you write in the test.</source>
        <translation>Dieses Spiel erlaubt %1 nicht. Verwende die Assertions von JUnit und Klassen, die du im Test selbst schreibst.</translation>
    </message>
    <message>
        <source>A test lives in the class&apos;s package, and the class has none. Remove the package line.</source>
        <translation>Ein Test liegt im Package der Klasse, und die Klasse hat keines. Entferne die package-Zeile.</translation>
    </message>
    <message>
        <source>A test lives in the class&apos;s package. Begin it with: package %1;</source>
        <translation>Ein Test liegt im Package der Klasse. Beginne ihn mit: package %1;</translation>
    </message>
    <message>
        <source>A test may not be skipped, and an assumption of this one does not hold. Remove it.</source>
        <translation>Ein Test darf nicht übersprungen werden, und eine Annahme dieses Tests gilt nicht. Entferne sie.</translation>
    </message>
    <message>
        <source>A test is one class with one test method, and JUnit finds none to run. Make the method void and neither private nor static, in a class that is not abstract.</source>
        <translation>Ein Test ist eine Klasse mit genau einer Testmethode, und JUnit findet keine. Die Methode muss void und darf weder private noch static sein, und die Klasse darf nicht abstract sein.</translation>
    </message>
    <message numerus="yes">
        <source>A test makes at most %n call(s) into the class, and this one makes %1. Pick the calls that matter.</source>
        <translation>
            <numerusform>Ein Test macht höchstens %n Aufruf der Klasse, und dieser macht %1. Wähle die Aufrufe, auf die es ankommt.</numerusform>
            <numerusform>Ein Test macht höchstens %n Aufrufe der Klasse, und dieser macht %1. Wähle die Aufrufe, auf die es ankommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install it (on Debian: libqt6sql6-sqlite).</source>
        <translation>Der SQLite-Treiber von Qt fehlt. Installiere ihn (unter Debian: libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be made. Make its parent folder writable, or set XDG_DATA_HOME to another folder.</source>
        <translation>Der Datenordner %1 lässt sich nicht anlegen. Mache den übergeordneten Ordner beschreibbar oder setze XDG_DATA_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Move it away, or set XDG_DATA_HOME to another folder.</source>
        <translation>%1 ist die Datenbank eines anderen Programms und blieb unverändert. Verschiebe sie oder setze XDG_DATA_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The database %1 is from a newer version of Mutant Duel (format %2; this one reads up to %3), and was left as it is. Update the program.</source>
        <translation>Die Datenbank %1 stammt aus einer neueren Version von Mutant Duel (Format %2; diese liest bis %3) und blieb unverändert. Aktualisiere das Programm.</translation>
    </message>
    <message>
        <source>it has no format version</source>
        <translation>sie hat keine Formatversion</translation>
    </message>
    <message>
        <source>The database %1 is damaged (%2), and was left as it is. Restore it from a backup, or move it away to start with no games.</source>
        <translation>Die Datenbank %1 ist beschädigt (%2) und blieb unverändert. Stelle sie aus einer Sicherung wieder her oder verschiebe sie, um ohne Spiele neu anzufangen.</translation>
    </message>
    <message>
        <source>The database %1 is locked by another program. Close that program, then try again.</source>
        <translation>Die Datenbank %1 ist von einem anderen Programm gesperrt. Schließe dieses Programm und versuche es erneut.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>Der Datenträger mit %1 ist voll. Schaffe Platz und versuche es erneut.</translation>
    </message>
    <message>
        <source>The database %1 is read-only or cannot be opened. Make it and its folder writable, or set XDG_DATA_HOME to another folder.</source>
        <translation>Die Datenbank %1 ist schreibgeschützt oder lässt sich nicht öffnen. Mache sie und ihren Ordner beschreibbar oder setze XDG_DATA_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The database %1 could not be read or written (%2). Check the free space, your quota and the disk, then try again.</source>
        <translation>Die Datenbank %1 ließ sich nicht lesen oder schreiben (%2). Prüfe den freien Speicherplatz, dein Kontingent und den Datenträger und versuche es erneut.</translation>
    </message>
    <message>
        <source>game %1 makes no sense</source>
        <translation>Spiel %1 ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>Es gibt kein Spiel %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
    <message>
        <source>State of the analysis</source>
        <translation>Stand der Analyse</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The file that you select will appear here, with the lines that tests reach and the mutants that they miss.</source>
        <translation>Hier erscheint die gewählte Datei, mit den Zeilen, die Tests erreichen, und den Mutanten, die sie übersehen.</translation>
    </message>
    <message>
        <source>Choose another project</source>
        <translation>Anderes Projekt wählen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>of the mutants are noticed by your tests</source>
        <translation>der Mutanten bemerken deine Tests</translation>
    </message>
    <message>
        <source>Running your tests on the mutants…</source>
        <translation>Deine Tests laufen auf den Mutanten…</translation>
    </message>
    <message>
        <source>There is nothing to mutate.</source>
        <translation>Es gibt nichts zu mutieren.</translation>
    </message>
    <message>
        <source>Stop the analysis? The report of what is done so far is still written.</source>
        <translation>Die Analyse abbrechen? Der Bericht über das bisher Erledigte wird trotzdem geschrieben.</translation>
    </message>
    <message>
        <source>Stop and leave</source>
        <translation>Abbrechen und verlassen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mutant(s) alive</source>
        <translation>
            <numerusform>%1 von %n Mutanten am Leben</numerusform>
            <numerusform>%1 von %n Mutanten am Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of lines reached</source>
        <translation>%1 der Zeilen erreicht</translation>
    </message>
    <message>
        <source>The referee is looking for a test…</source>
        <translation>Der Schiedsrichter sucht einen Test…</translation>
    </message>
    <message>
        <source>The referee found no test. %1</source>
        <translation>Der Schiedsrichter hat keinen Test gefunden. %1</translation>
    </message>
    <message>
        <source>Copy the test</source>
        <translation>Test kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>It passes on your class and fails on the mutant. It asserts what the class does now: check that this is what it should do.</source>
        <translation>Er besteht auf deiner Klasse und schlägt auf dem Mutanten fehl. Er prüft, was die Klasse jetzt tut: Vergewissere dich, dass sie das auch tun soll.</translation>
    </message>
    <message>
        <source>Suggested test</source>
        <translation>Vorgeschlagener Test</translation>
    </message>
    <message>
        <source>A test that kills it</source>
        <translation>Ein Test, der ihn tötet</translation>
    </message>
    <message>
        <source>Setting up the game…</source>
        <translation>Das Spiel wird vorbereitet…</translation>
    </message>
    <message>
        <source>Killed by %1.</source>
        <translation>Getötet von %1.</translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n test(s): %1</source>
        <translation>
            <numerusform>Von %n Test erreicht: %1</numerusform>
            <numerusform>Von %n Tests erreicht: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The mutant&apos;s change</source>
        <translation>Die Änderung des Mutanten</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Was das bedeutet</translation>
    </message>
    <message>
        <source>Suggest a test</source>
        <translation>Test vorschlagen</translation>
    </message>
    <message>
        <source>Play this class</source>
        <translation>Klasse spielen</translation>
    </message>
    <message>
        <source>Start a game in which you write tests against this file&apos;s survivors</source>
        <translation>Ein Spiel starten, in dem du Tests gegen die Überlebenden dieser Datei schreibst</translation>
    </message>
    <message>
        <source>Alive %1</source>
        <translation>Lebend %1</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Tests reach this line.</source>
        <translation>Tests erreichen diese Zeile.</translation>
    </message>
    <message>
        <source>No test reaches this line.</source>
        <translation>Kein Test erreicht diese Zeile.</translation>
    </message>
    <message>
        <source>Mutants that the tests miss will appear here.</source>
        <translation>Hier erscheinen Mutanten, die die Tests übersehen.</translation>
    </message>
    <message>
        <source>The tests miss none of this file&apos;s mutants.</source>
        <translation>Die Tests übersehen keinen Mutanten dieser Datei.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>The selected mutant&apos;s change will appear here.</source>
        <translation>Hier erscheint die Änderung des gewählten Mutanten.</translation>
    </message>
    <message>
        <source>The project&apos;s files will appear here, once its own tests have passed.</source>
        <translation>Hier erscheinen die Dateien des Projekts, sobald seine eigenen Tests bestanden haben.</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebend</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n survivor(s), score %2</source>
        <translation>
            <numerusform>%1, %n Überlebender, Score %2</numerusform>
            <numerusform>%1, %n Überlebende, Score %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Maven, Gradle or plain folders with JUnit tests, or a Perl distribution</source>
        <translation>Maven, Gradle oder einfache Ordner mit JUnit-Tests, oder eine Perl-Distribution</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Which tests is your project missing?</source>
        <translation>Welche Tests fehlen deinem Projekt?</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Ein Score</translation>
    </message>
    <message>
        <source>The share of the bugs that your tests notice, for each file.</source>
        <translation>Der Anteil der Fehler, den deine Tests bemerken, für jede Datei.</translation>
    </message>
    <message>
        <source>The survivors</source>
        <translation>Die Überlebenden</translation>
    </message>
    <message>
        <source>Each shows a missing test, or code that is not needed.</source>
        <translation>Jeder zeigt einen fehlenden Test oder überflüssigen Code.</translation>
    </message>
    <message>
        <source>Tests to add</source>
        <translation>Neue Tests</translation>
    </message>
    <message>
        <source>The referee suggests one, or you hunt the survivors in a game.</source>
        <translation>Der Schiedsrichter schlägt einen vor, oder du jagst die Überlebenden im Spiel.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Analyse a project</source>
        <translation>Projektanalyse</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Alle Quelltexte</translation>
    </message>
    <message>
        <source>Only lines changed since a git revision</source>
        <translation>Nur Zeilen, die seit einer Git-Revision geändert sind</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>Alle Tests</translation>
    </message>
    <message>
        <source>Java: class path</source>
        <translation>Java: Klassenpfad</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Survivors of %1</source>
        <translation>Überlebende von %1</translation>
    </message>
    <message>
        <source>Your project&apos;s tests miss these mutants. Write tests that kill them, and copy those into your project. A mutant that no test can kill may show code that is not needed.</source>
        <translation>Die Tests deines Projekts übersehen diese Mutanten. Schreibe Tests, die sie töten, und kopiere die in dein Projekt. Ein Mutant, den kein Test töten kann, weist vielleicht auf überflüssigen Code hin.</translation>
    </message>
    <message>
        <source>None of the survivors of %1 can be played in a game.</source>
        <translation>Keiner der Überlebenden von %1 lässt sich in einem Spiel verwenden.</translation>
    </message>
    <message>
        <source>Problem with saving</source>
        <translation>Problem beim Speichern</translation>
    </message>
    <message>
        <source>Back to your packs</source>
        <translation>Zurück zu deinen Paketen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Play as a student</source>
        <translation>Probespielen</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>History still has it.</source>
        <translation>In der Historie ist es noch vorhanden.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Your last changes are not saved.</source>
        <translation>Deine letzten Änderungen sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>The pack&apos;s history could not be kept: %1</source>
        <translation>Die Historie des Pakets ließ sich nicht fortschreiben: %1</translation>
    </message>
    <message>
        <source>Close the problems</source>
        <translation>Probleme schließen</translation>
    </message>
    <message>
        <source>Some of this pack&apos;s files cannot be read. Choose a problem below to mend its file, and the editors will appear here.</source>
        <translation>Einige Dateien dieses Pakets lassen sich nicht lesen. Wähle unten ein Problem, um seine Datei zu reparieren; dann erscheinen hier die Editoren.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Saving in %1…</source>
        <translation>Wird gespeichert in %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Students could not play this yet. Choose a problem to go to its place.</source>
        <translation>Studierende könnten das noch nicht spielen. Wähle ein Problem, um zu seiner Stelle zu springen.</translation>
    </message>
    <message>
        <source>Hand it out anyway</source>
        <translation>Trotzdem verteilen</translation>
    </message>
    <message>
        <source>Hand it out…</source>
        <translation>Verteilen…</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>Das Paket wird geprüft…</translation>
    </message>
    <message>
        <source>The class and its helpers</source>
        <translation>Die Klasse und ihre Hilfsklassen</translation>
    </message>
    <message>
        <source>This file is shared: an edit shows in every exercise that uses it, and in their mutants.</source>
        <translation>Diese Datei wird geteilt: Eine Änderung wirkt in jeder Übung, die sie verwendet, und in deren Mutanten.</translation>
    </message>
    <message>
        <source>This is the pack&apos;s own copy. An edit of the class is made in its mutants too.</source>
        <translation>Das ist die eigene Kopie des Pakets. Eine Änderung der Klasse wird auch in ihre Mutanten übernommen.</translation>
    </message>
    <message>
        <source>An edit of the class is made in its mutants too.</source>
        <translation>Eine Änderung der Klasse wird auch in ihre Mutanten übernommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) changed the lines that you edited, and kept the old text: %1</source>
        <translation>
            <numerusform>%n Mutant ändert die Zeilen, die du bearbeitet hast, und behält den alten Text: %1</numerusform>
            <numerusform>%n Mutanten ändern die Zeilen, die du bearbeitet hast, und behalten den alten Text: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Elsewhere…</source>
        <translation>Woanders…</translation>
    </message>
    <message>
        <source>Choose where the pack&apos;s folder is made</source>
        <translation>Wähle, wo der Ordner des Pakets angelegt wird</translation>
    </message>
    <message>
        <source>1 · Bring a class</source>
        <translation>1 · Klasse mitbringen</translation>
    </message>
    <message>
        <source>Any Java file becomes a puzzle or a match.</source>
        <translation>Aus jeder Java-Datei wird ein Rätsel oder eine Partie.</translation>
    </message>
    <message>
        <source>2 · Pick mutants</source>
        <translation>2 · Mutanten wählen</translation>
    </message>
    <message>
        <source>Generate them, and keep those that teach something.</source>
        <translation>Erzeuge sie und behalte die lehrreichen.</translation>
    </message>
    <message>
        <source>3 · Check</source>
        <translation>3 · Prüfen</translation>
    </message>
    <message>
        <source>The referee proves that each puzzle can be solved.</source>
        <translation>Der Schiedsrichter beweist, dass jedes Rätsel lösbar ist.</translation>
    </message>
    <message>
        <source>4 · Hand out</source>
        <translation>4 · Verteilen</translation>
    </message>
    <message>
        <source>As a zip or with git, without your solutions.</source>
        <translation>Als Zip-Datei oder mit Git, ohne deine Lösungen.</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Deine Pakete</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Start from a Java class of yours, or from a small example.</source>
        <translation>Beginne mit einer eigenen Java-Klasse oder einem kleinen Beispiel.</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Any folder with a pack.toml in it.</source>
        <translation>Jeder Ordner, in dem eine pack.toml liegt.</translation>
    </message>
    <message>
        <source>Choose a pack&apos;s folder</source>
        <translation>Wähle den Ordner eines Pakets</translation>
    </message>
    <message>
        <source>Import puzzles</source>
        <translation>Rätsel importieren</translation>
    </message>
    <message>
        <source>A puzzle, a chapter or a course from Code Defenders.</source>
        <translation>Ein Rätsel, ein Kapitel oder ein Kurs aus Code Defenders.</translation>
    </message>
    <message>
        <source>The packs that you make or open will appear here.</source>
        <translation>Hier erscheinen die Pakete, die du erstellst oder öffnest.</translation>
    </message>
    <message>
        <source>Author a pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>%1 is an installed pack, which an update would replace. Copy the folder, and open the copy.</source>
        <translation>%1 ist ein installiertes Paket, das eine Aktualisierung ersetzen würde. Kopiere den Ordner und öffne die Kopie.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Testing 101</source>
        <translation>Testen für Einsteiger</translation>
    </message>
    <message>
        <source>Java class for the first exercise</source>
        <translation>Java-Klasse für die erste Übung</translation>
    </message>
    <message>
        <source>Leave it empty to start from an example</source>
        <translation>Leer lassen, um mit einem Beispiel zu beginnen</translation>
    </message>
    <message>
        <source>New folder for the pack</source>
        <translation>Neuer Ordner für das Paket</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Making the pack…</source>
        <translation>Das Paket wird erstellt…</translation>
    </message>
    <message>
        <source>Zip or folder from Code Defenders</source>
        <translation>Zip-Datei oder Ordner aus Code Defenders</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) imported. Check tells whether they can be solved.</source>
        <translation>
            <numerusform>%n Rätsel importiert. „Prüfen“ zeigt, ob es lösbar ist.</numerusform>
            <numerusform>%n Rätsel importiert. „Prüfen“ zeigt, ob sie lösbar sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Kill matrix</source>
        <translation>Kill-Matrix</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>This cannot be mended here, since %1 is no text file within the pack. Use your file manager or editor.</source>
        <translation>Das lässt sich hier nicht reparieren, weil %1 keine Textdatei im Paket ist. Verwende deinen Dateimanager oder Editor.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Zurück zum Paket</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Speichern und zurück</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n file(s), and none of your %1 teacher&apos;s files.</source>
        <translation>
            <numerusform>Die Fassung enthält %n Datei und nichts von deinem Material als Lehrkraft (Dateien: %1).</numerusform>
            <numerusform>Die Fassung enthält %n Dateien und nichts von deinem Material als Lehrkraft (Dateien: %1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing the zip…</source>
        <translation>Die Zip-Datei wird geschrieben…</translation>
    </message>
    <message>
        <source>Give students %1.</source>
        <translation>Gib den Studierenden %1.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>Published to %1. Push it to your git host, and give students its URL.</source>
        <translation>In %1 veröffentlicht. Pushe es auf deinen Git-Server und gib den Studierenden die URL.</translation>
    </message>
    <message>
        <source>Repository&apos;s folder</source>
        <translation>Ordner des Repositorys</translation>
    </message>
    <message>
        <source>What is new, for students</source>
        <translation>Was für Studierende neu ist</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>The student edition becomes a commit in a git repository of its own, which is made if the folder is new. Publish to the same one each time, and students can update.</source>
        <translation>Die Studierendenfassung wird ein Commit in einem eigenen Git-Repository, das angelegt wird, wenn der Ordner neu ist. Veröffentliche jedes Mal in dasselbe, dann können Studierende aktualisieren.</translation>
    </message>
    <message>
        <source>Publish with git</source>
        <translation>Mit Git veröffentlichen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Export a zip</source>
        <translation>Zip-Datei exportieren</translation>
    </message>
    <message>
        <source>One file, to mail or to put on your course&apos;s site.</source>
        <translation>Eine Datei zum Mailen oder für die Seite deines Kurses.</translation>
    </message>
    <message>
        <source>Save the student edition</source>
        <translation>Studierendenfassung speichern</translation>
    </message>
    <message>
        <source>Students install from a URL, and update with a click.</source>
        <translation>Studierende installieren per URL und aktualisieren mit einem Klick.</translation>
    </message>
    <message>
        <source>Hand out the student edition</source>
        <translation>Studierendenfassung verteilen</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Schnappschüsse</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Since then</source>
        <translation>Seitdem</translation>
    </message>
    <message>
        <source>In it</source>
        <translation>Darin</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Restore this snapshot</source>
        <translation>Alles wiederherstellen</translation>
    </message>
    <message>
        <source>Restore this file</source>
        <translation>Datei wiederherstellen</translation>
    </message>
    <message>
        <source>Take a snapshot…</source>
        <translation>Schnappschuss anlegen…</translation>
    </message>
    <message>
        <source>Files that differ will appear here. None do.</source>
        <translation>Hier erscheinen Dateien, die sich unterscheiden. Es gibt keine.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>changes since the last snapshot</source>
        <translation>Änderungen seit dem letzten Schnappschuss</translation>
    </message>
    <message>
        <source>A changed file&apos;s lines will appear here</source>
        <translation>Hier erscheinen die Zeilen einer geänderten Datei</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 ist kein Text</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Schnappschuss anlegen</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>Der Schnappschuss wird angelegt…</translation>
    </message>
    <message>
        <source>The snapshot is taken.</source>
        <translation>Der Schnappschuss ist angelegt.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) restored. The pack as it was before is a snapshot too, so you can go back.</source>
        <translation>
            <numerusform>%n Datei wiederhergestellt. Auch der vorherige Stand des Pakets ist ein Schnappschuss, du kannst also zurück.</numerusform>
            <numerusform>%n Dateien wiederhergestellt. Auch der vorherige Stand des Pakets ist ein Schnappschuss, du kannst also zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (verdeckt)</translation>
    </message>
    <message>
        <source>%1 does not reach %2</source>
        <translation>%1 erreicht %2 nicht</translation>
    </message>
    <message>
        <source>%1 reaches %2, which survives</source>
        <translation>%1 erreicht %2, und der Mutant überlebt</translation>
    </message>
    <message>
        <source>%1 kills %2</source>
        <translation>%1 tötet %2</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>State of the kill matrix</source>
        <translation>Stand der Kill-Matrix</translation>
    </message>
    <message>
        <source>Take the referee&apos;s tests as solutions</source>
        <translation>Schiedsrichter-Tests übernehmen</translation>
    </message>
    <message>
        <source>Mutants by tests</source>
        <translation>Mutanten nach Tests</translation>
    </message>
    <message>
        <source>Which test kills which mutant will appear here, once the exercise has mutants.</source>
        <translation>Hier erscheint, welcher Test welchen Mutanten tötet, sobald die Übung Mutanten hat.</translation>
    </message>
    <message>
        <source>✕ killed   ○ reached, but survived</source>
        <translation>✕ getötet   ○ erreicht, aber überlebt</translation>
    </message>
    <message>
        <source>Which test kills which mutant will appear here.</source>
        <translation>Hier erscheint, welcher Test welchen Mutanten tötet.</translation>
    </message>
    <message>
        <source>Running the tests, and asking the referee about the survivors…</source>
        <translation>Die Tests laufen, und der Schiedsrichter prüft die Überlebenden…</translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) removed.</source>
        <translation>
            <numerusform>%n Mutant entfernt.</numerusform>
            <numerusform>%n Mutanten entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So went %n solution(s) that killed nothing else.</source>
        <translation>
            <numerusform>Ebenso %n Lösung, die sonst nichts getötet hat.</numerusform>
            <numerusform>Ebenso %n Lösungen, die sonst nichts getötet haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Keep the selected mutants for grading only</source>
        <translation>Die gewählten Mutanten nur zum Bewerten behalten</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) added to the solutions.</source>
        <translation>
            <numerusform>%n Test zu den Lösungen hinzugefügt.</numerusform>
            <numerusform>%n Tests zu den Lösungen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Mark equivalent</source>
        <translation>Als äquivalent markieren</translation>
    </message>
    <message>
        <source>Select these</source>
        <translation>Diese auswählen</translation>
    </message>
    <message>
        <source>%1 could not be run: %2</source>
        <translation>%1 ließ sich nicht ausführen: %2</translation>
    </message>
    <message>
        <source>Select a mutant to see its change and the reason for its worth. A click on a column&apos;s head shows its test.</source>
        <translation>Wähle einen Mutanten, um seine Änderung und den Grund für seinen Nutzen zu sehen. Ein Klick auf einen Spaltenkopf zeigt den Test.</translation>
    </message>
    <message>
        <source>Mutants on offer</source>
        <translation>Mutanten zur Auswahl</translation>
    </message>
    <message>
        <source>Add as hidden</source>
        <translation>Verdeckt hinzufügen</translation>
    </message>
    <message>
        <source>No mutant was found that the exercise does not have yet.</source>
        <translation>Es wurde kein Mutant gefunden, den die Übung noch nicht hat.</translation>
    </message>
    <message>
        <source>(code removed)</source>
        <translation>(Code entfernt)</translation>
    </message>
    <message>
        <source>The mutant</source>
        <translation>Der Mutant</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Ausgelassene Dateien</translation>
    </message>
    <message>
        <source>Only grading uses hidden mutants. They are never handed out.</source>
        <translation>Verdeckte Mutanten dienen nur zum Bewerten. Sie werden nie verteilt.</translation>
    </message>
    <message>
        <source>Tick a spread of 5</source>
        <translation>5 verschiedene</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keinen wählen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out:</source>
        <translation>
            <numerusform>%n Datei ausgelassen:</numerusform>
            <numerusform>%n Dateien ausgelassen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n mutant(s)</source>
        <translation>
            <numerusform>%n Mutanten hinzufügen</numerusform>
            <numerusform>%n Mutanten hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) added. The kill matrix shows which are worth keeping.</source>
        <translation>
            <numerusform>%n Mutant hinzugefügt. Die Kill-Matrix zeigt, ob er sich lohnt.</numerusform>
            <numerusform>%n Mutanten hinzugefügt. Die Kill-Matrix zeigt, welche sich lohnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) to choose from: tick the ones to keep</source>
        <translation>
            <numerusform>%n Mutant zur Auswahl: Hake an, was du behalten willst</numerusform>
            <numerusform>%n Mutanten zur Auswahl: Hake an, was du behalten willst</numerusform>
        </translation>
    </message>
    <message>
        <source>Making mutants…</source>
        <translation>Mutanten werden erzeugt…</translation>
    </message>
    <message>
        <source>Reading mutants…</source>
        <translation>Mutanten werden gelesen…</translation>
    </message>
    <message>
        <source>Before editing</source>
        <translation>Vor dem Bearbeiten</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vor: %1</translation>
    </message>
    <message>
        <source>Next, generate mutants and tick the ones that students must kill. Then write the task under Texts, and press Check.</source>
        <translation>Erzeuge als Nächstes Mutanten und hake die an, die Studierende töten müssen. Schreibe dann unter „Texte“ die Aufgabe und klicke auf „Prüfen“.</translation>
    </message>
    <message>
        <source>Next, add the tests that a student&apos;s mutant must get past. Then write the task under Texts, and press Check.</source>
        <translation>Füge als Nächstes die Tests hinzu, an denen der Mutant der Studierenden vorbeikommen muss. Schreibe dann unter „Texte“ die Aufgabe und klicke auf „Prüfen“.</translation>
    </message>
    <message>
        <source>Next, generate or write one mutant, and tick Equivalent below it if it is. Then press Check.</source>
        <translation>Erzeuge oder schreibe als Nächstes einen Mutanten und hake darunter „Äquivalent“ an, wenn er es ist. Klicke dann auf „Prüfen“.</translation>
    </message>
    <message>
        <source>Next, fix the options that students are not to choose. Then write the task under Texts, and press Check.</source>
        <translation>Lege als Nächstes die Optionen fest, die Studierende nicht wählen sollen. Schreibe dann unter „Texte“ die Aufgabe und klicke auf „Prüfen“.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove from the pack</source>
        <translation>Aus dem Paket entfernen</translation>
    </message>
    <message>
        <source>Exercise…</source>
        <translation>Übung…</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation>Übung hinzufügen</translation>
    </message>
    <message>
        <source>Add a chapter</source>
        <translation>Kapitel hinzufügen</translation>
    </message>
    <message>
        <source>Java class</source>
        <translation>Java-Klasse</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The pack gets its own copy of the class and of the classes that it needs. Your files stay as they are.</source>
        <translation>Das Paket bekommt eine eigene Kopie der Klasse und der Klassen, die sie braucht. Deine Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Compiling the class…</source>
        <translation>Die Klasse wird kompiliert…</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was removed.</source>
        <translation>„%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>It is different</source>
        <translation>Er unterscheidet sich</translation>
    </message>
    <message>
        <source>It is equivalent</source>
        <translation>Er ist äquivalent</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>The player chooses</source>
        <translation>Frei wählbar</translation>
    </message>
    <message>
        <source>Mutants, tests and texts stay when it changes.</source>
        <translation>Mutanten, Tests und Texte bleiben bei einem Wechsel erhalten.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Of its folder. Students&apos; progress is kept under it.</source>
        <translation>Der des Ordners. Unter ihm wird der Fortschritt der Studierenden gespeichert.</translation>
    </message>
    <message>
        <source>First editable line</source>
        <translation>Erste änderbare Zeile</translation>
    </message>
    <message>
        <source>Last editable line</source>
        <translation>Letzte änderbare Zeile</translation>
    </message>
    <message>
        <source>Editable lines</source>
        <translation>Änderbare Zeilen</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Where students may plant their bug.</source>
        <translation>Wo Studierende ihren Fehler einbauen dürfen.</translation>
    </message>
    <message>
        <source>Student&apos;s side</source>
        <translation>Seite der Studierenden</translation>
    </message>
    <message>
        <source>With a side, the computer plays the other.</source>
        <translation>Ist eine Seite gewählt, spielt der Computer die andere.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>How well the computer plays.</source>
        <translation>Wie gut der Computer spielt.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>A round is one mutant and one test.</source>
        <translation>Eine Runde ist ein Mutant und ein Test.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Gives no hints</source>
        <translation>Gibt keine Tipps</translation>
    </message>
    <message>
        <source>Gives hints</source>
        <translation>Gibt Tipps</translation>
    </message>
    <message>
        <source>As in any game</source>
        <translation>Wie in jedem Spiel</translation>
    </message>
    <message>
        <source>The computer&apos;s hints on mutants. Yours are always there.</source>
        <translation>Die Tipps des Computers zu Mutanten. Deine gibt es immer.</translation>
    </message>
    <message>
        <source>A new one for each game</source>
        <translation>Für jedes Spiel ein neuer</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>With a seed, the computer answers the same moves in the same way.</source>
        <translation>Mit einem Seed antwortet der Computer auf dieselben Züge immer gleich.</translation>
    </message>
    <message>
        <source>Rule level</source>
        <translation>Regelstufe</translation>
    </message>
    <message>
        <source>How much a student&apos;s mutant may change.</source>
        <translation>Wie viel der Mutant der Studierenden ändern darf.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Whether students see the code of the mutants or tests that they are up against.</source>
        <translation>Ob Studierende den Code der Mutanten oder Tests sehen, gegen die sie antreten.</translation>
    </message>
    <message>
        <source>Assertion limit</source>
        <translation>Assertions</translation>
    </message>
    <message>
        <source>The most assertions that a student&apos;s test may have.</source>
        <translation>Wie viele Assertions ein Test der Studierenden höchstens haben darf.</translation>
    </message>
    <message>
        <source>Call limit</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>The most calls that it may make into the class.</source>
        <translation>Wie oft er die Klasse höchstens aufrufen darf.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>What a test may use besides JUnit.</source>
        <translation>Was ein Test außer JUnit verwenden darf.</translation>
    </message>
    <message>
        <source>Tests that students start with will appear here. An exercise needs none.</source>
        <translation>Hier erscheinen Tests, mit denen Studierende beginnen. Eine Übung braucht keine.</translation>
    </message>
    <message>
        <source>Your solutions will appear here, and are never handed out. You need none where the referee finds one: see the kill matrix.</source>
        <translation>Hier erscheinen deine Lösungen, die nie verteilt werden. Wo der Schiedsrichter eine findet, brauchst du keine: siehe die Kill-Matrix.</translation>
    </message>
    <message>
        <source>The mutants that students must kill will appear here.</source>
        <translation>Hier erscheinen die Mutanten, die Studierende töten müssen.</translation>
    </message>
    <message>
        <source>An attacker puzzle needs no mutants. Any that you add, students may not repeat.</source>
        <translation>Ein Angreifer-Rätsel braucht keine Mutanten. Fügst du welche hinzu, dürfen Studierende sie nicht wiederholen.</translation>
    </message>
    <message>
        <source>The one mutant that students judge will appear here.</source>
        <translation>Hier erscheint der eine Mutant, den Studierende beurteilen.</translation>
    </message>
    <message>
        <source>Mutants that the match starts with will appear here. It needs none.</source>
        <translation>Hier erscheinen Mutanten, mit denen die Partie beginnt. Sie braucht keine.</translation>
    </message>
    <message>
        <source>Generate them, write one, or drop a folder of mutant files here.</source>
        <translation>Erzeuge sie, schreibe einen oder ziehe einen Ordner mit Mutantendateien hierher.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>The file that you select will appear here.</source>
        <translation>Hier erscheint die gewählte Datei.</translation>
    </message>
    <message>
        <source>Choose a folder of mutant files</source>
        <translation>Wähle einen Ordner mit Mutantendateien</translation>
    </message>
    <message>
        <source>Generate mutants…</source>
        <translation>Mutanten erzeugen…</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Write a test</source>
        <translation>Test schreiben</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a Java file</source>
        <translation>Wähle eine Java-Datei</translation>
    </message>
    <message>
        <source>Java source (*.java)</source>
        <translation>Java-Quelltext (*.java)</translation>
    </message>
    <message>
        <source>Write a mutant</source>
        <translation>Mutanten schreiben</translation>
    </message>
    <message>
        <source>Remove the file</source>
        <translation>Datei entfernen</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Only grading uses it. It is never handed out.</source>
        <translation>Er dient nur zum Bewerten und wird nie verteilt.</translation>
    </message>
    <message>
        <source>No test can kill it, so it does not count in a grade.</source>
        <translation>Kein Test kann ihn töten, deshalb zählt er in der Bewertung nicht.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>Text, in Markdown</source>
        <translation>Text in Markdown</translation>
    </message>
    <message>
        <source>What students read</source>
        <translation>Was Studierende lesen</translation>
    </message>
    <message>
        <source>%1 is too large: a picture may have at most %L2 bytes.</source>
        <translation>%1 ist zu groß: Ein Bild darf höchstens %L2 Bytes haben.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Remove this hint</source>
        <translation>Tipp entfernen</translation>
    </message>
    <message>
        <source>Add a hint</source>
        <translation>Neuer Tipp</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Wähle ein Bild</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif)</translation>
    </message>
    <message>
        <source>Hint %1 was removed.</source>
        <translation>Tipp %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>What is the student to do?</source>
        <translation>Was sollen die Studierenden tun?</translation>
    </message>
    <message>
        <source>Students ask for hints one at a time.</source>
        <translation>Studierende rufen die Tipps einzeln ab.</translation>
    </message>
    <message>
        <source>Shown at the end: what was there to learn?</source>
        <translation>Wird am Ende gezeigt: Was gab es zu lernen?</translation>
    </message>
    <message>
        <source>Students&apos; progress is kept under the name: leave it once you have handed the pack out.</source>
        <translation>Unter dem Namen wird der Fortschritt der Studierenden gespeichert: Ändere ihn nicht mehr, wenn du das Paket verteilt hast.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A sentence or two that students see above the exercises.</source>
        <translation>Ein, zwei Sätze, die Studierende über den Übungen sehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name. Use at most 80 letters, digits and hyphens.</source>
        <translation>„%1“ eignet sich nicht als Name. Verwende höchstens 80 Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Deine Änderungen</translation>
    </message>
    <message>
        <source>Edit the class to plant a bug. What you change will appear here.</source>
        <translation>Bearbeite die Klasse, um einen Fehler einzubauen. Hier erscheint, was du änderst.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the find bar</source>
        <translation>Suchleiste schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mutant</source>
        <translation>Dein Mutant</translation>
    </message>
    <message>
        <source>Rule level: %1</source>
        <translation>Regelstufe: %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Angreifen!</translation>
    </message>
    <message>
        <source>Your witness</source>
        <translation>Dein Zeuge</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>Zeuge</translation>
    </message>
    <message>
        <source>Change the class a little, so that it has a bug that tests will miss. This game also asks for a witness: a test that kills your mutant. It stays hidden.</source>
        <translation>Ändere die Klasse ein wenig, sodass sie einen Fehler hat, den Tests übersehen. Dieses Spiel verlangt außerdem einen Zeugen: einen Test, der deinen Mutanten tötet. Er bleibt verdeckt.</translation>
    </message>
    <message>
        <source>Change the class a little, so that it has a bug that tests will miss: turn a &lt; into a &lt;=, say. Green lines are those that tests reach.</source>
        <translation>Ändere die Klasse ein wenig, sodass sie einen Fehler hat, den Tests übersehen: Mache etwa aus einem &lt; ein &lt;=. Grüne Zeilen werden von Tests erreicht.</translation>
    </message>
    <message>
        <source>The mutant compiles and follows the rules. It changes %1.</source>
        <translation>Der Mutant kompiliert und hält die Regeln ein. Er ändert %1.</translation>
    </message>
    <message>
        <source>It still needs a witness.</source>
        <translation>Er braucht noch einen Zeugen.</translation>
    </message>
    <message>
        <source>The witness is accepted too.</source>
        <translation>Auch der Zeuge wird angenommen.</translation>
    </message>
    <message>
        <source>Result of the move</source>
        <translation>Ergebnis des Zugs</translation>
    </message>
    <message>
        <source>Hint %1 of %2 on mutant %3</source>
        <translation>Tipp %1 von %2 zu Mutant %3</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Use this test</source>
        <translation>Test übernehmen</translation>
    </message>
    <message>
        <source>All hints</source>
        <translation>Alle Tipps</translation>
    </message>
    <message>
        <source>Hints on mutant %1</source>
        <translation>Tipps zu Mutant %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>The test follows the rules and passes on the class. It reaches %1, with %2 of %3 assertions and %4 of %5 calls. It has not met any mutant yet.</source>
        <translation>Der Test hält die Regeln ein und besteht auf der Klasse. Er erreicht %1, mit %2 von %3 Assertions und %4 von %5 Aufrufen. Einem Mutanten ist er noch nicht begegnet.</translation>
    </message>
    <message>
        <source>Helper classes</source>
        <translation>Hilfsklassen</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Compile and check the rules, at no cost (%1)</source>
        <translation>Kompilieren und die Regeln prüfen, ohne dass es etwas kostet (%1)</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Passing accepts every open claim: those mutants lose their points.</source>
        <translation>Wer passt, nimmt alle offenen Einsprüche an: Diese Mutanten verlieren ihre Punkte.</translation>
    </message>
    <message>
        <source>End your turn without a move? Your text is kept for your next turn.</source>
        <translation>Den Zug auslassen? Dein Text bleibt für deinen nächsten Zug erhalten.</translation>
    </message>
    <message>
        <source>Accept them all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Pass the turn</source>
        <translation>Zug auslassen</translation>
    </message>
    <message>
        <source>Add mutants</source>
        <translation>Mehr Mutanten</translation>
    </message>
    <message>
        <source>Let the computer plant a few bugs that the tests so far miss</source>
        <translation>Den Computer ein paar Fehler einbauen lassen, die die bisherigen Tests übersehen</translation>
    </message>
    <message>
        <source>View Diff</source>
        <translation>Diff ansehen</translation>
    </message>
    <message numerus="yes">
        <source>Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its %n point(s) and you gain 1. If the attacker proves you wrong, the attacker gains 1.</source>
        <translation>
            <numerusform>Einspruch erheben, weil kein Test Mutant %1 von der Klasse unterscheiden kann? Hat der Einspruch Bestand, verliert der Mutant %n Punkt, und du erhältst 1. Widerlegt dich der Angreifer, erhält er 1.</numerusform>
            <numerusform>Einspruch erheben, weil kein Test Mutant %1 von der Klasse unterscheiden kann? Hat der Einspruch Bestand, verliert der Mutant %n Punkte, und du erhältst 1. Widerlegt dich der Angreifer, erhält er 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim it</source>
        <translation>Einspruch erheben</translation>
    </message>
    <message>
        <source>Claim Equivalent</source>
        <translation>Einspruch</translation>
    </message>
    <message>
        <source>View Test</source>
        <translation>Test ansehen</translation>
    </message>
    <message>
        <source>Mutants of line %1</source>
        <translation>Mutanten in Zeile %1</translation>
    </message>
    <message>
        <source>Your proof</source>
        <translation>Dein Beweis</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>Beweisen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept that mutant %1 is equivalent, and give up its points?</source>
        <translation>Anerkennen, dass Mutant %1 äquivalent ist, und auf seine Punkte verzichten?</translation>
    </message>
    <message>
        <source>Accept the claim</source>
        <translation>Einspruch annehmen</translation>
    </message>
    <message>
        <source>The defender claims that mutant %1 is equivalent</source>
        <translation>Einspruch des Verteidigers: Mutant %1 sei äquivalent</translation>
    </message>
    <message>
        <source>Next of %1 claims</source>
        <translation>Nächster von %1 Einsprüchen</translation>
    </message>
    <message>
        <source>The test follows the rules and passes on the class. Prove runs it on the mutant.</source>
        <translation>Der Test hält die Regeln ein und besteht auf der Klasse. „Beweisen“ führt ihn auf dem Mutanten aus.</translation>
    </message>
    <message numerus="yes">
        <source>Answer %n open claim(s), then plant a mutant.</source>
        <translation>
            <numerusform>Beantworte %n offenen Einspruch und baue dann einen Mutanten ein.</numerusform>
            <numerusform>Beantworte %n offene Einsprüche und baue dann einen Mutanten ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer: settle %n open claim(s), and the game ends.</source>
        <translation>
            <numerusform>Die letzte Antwort: Kläre %n offenen Einspruch, dann endet das Spiel.</numerusform>
            <numerusform>Die letzte Antwort: Kläre %n offene Einsprüche, dann endet das Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant a bug that the tests will miss.</source>
        <translation>Baue einen Fehler ein, den die Tests übersehen.</translation>
    </message>
    <message>
        <source>Write a test that finds the bugs.</source>
        <translation>Schreibe einen Test, der die Fehler findet.</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1, bitte wegschauen.</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Die Uhr steht.</translation>
    </message>
    <message>
        <source>What just happened</source>
        <translation>Was gerade geschah</translation>
    </message>
    <message>
        <source>Start my turn</source>
        <translation>Zug beginnen</translation>
    </message>
    <message>
        <source>%1, it is your turn</source>
        <translation>%1, du bist am Zug</translation>
    </message>
    <message>
        <source>Your test</source>
        <translation>Dein Test</translation>
    </message>
    <message>
        <source>Class under test</source>
        <translation>Getestete Klasse</translation>
    </message>
    <message>
        <source>Defend!</source>
        <translation>Verteidigen!</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The computer found no further mutant that gets past the tests and can be killed.</source>
        <translation>Der Computer hat keinen weiteren Mutanten gefunden, der an den Tests vorbeikommt und sich töten lässt.</translation>
    </message>
    <message>
        <source>Your moves are stored, but your unsent text and the clock may not be.</source>
        <translation>Deine Züge sind gespeichert, dein nicht gesendeter Text und die Uhr aber vielleicht nicht.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Compiling and checking…</source>
        <translation>Wird kompiliert und geprüft…</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Coach denkt nach…</translation>
    </message>
    <message>
        <source>The computer is making mutants…</source>
        <translation>Der Computer erzeugt Mutanten…</translation>
    </message>
    <message>
        <source>Judging the move…</source>
        <translation>Der Zug wird gewertet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>End this game and see the result? Open claims count as accepted.</source>
        <translation>Das Spiel beenden und das Ergebnis ansehen? Offene Einsprüche gelten als angenommen.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Resign? The other side wins, whatever the score.</source>
        <translation>Aufgeben? Die andere Seite gewinnt, egal wie es steht.</translation>
    </message>
    <message>
        <source>Resign the game</source>
        <translation>Spiel aufgeben</translation>
    </message>
    <message>
        <source>**Practice**, with no turns</source>
        <translation>**Training**, ohne Zugfolge</translation>
    </message>
    <message numerus="yes">
        <source>**Two players**, %n round(s)</source>
        <translation>
            <numerusform>**Zu zweit**, %n Runde</numerusform>
            <numerusform>**Zu zweit**, %n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Against the computer** on %1, %n round(s)</source>
        <translation>
            <numerusform>**Gegen den Computer** auf Stufe %1, %n Runde</numerusform>
            <numerusform>**Gegen den Computer** auf Stufe %1, %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Mutants follow the **%1** rule level</source>
        <translation>Für Mutanten gilt die Regelstufe **%1**</translation>
    </message>
    <message numerus="yes">
        <source>A test has at most **%n assertion(s)**</source>
        <translation>
            <numerusform>Ein Test hat höchstens **%n Assertion**</numerusform>
            <numerusform>Ein Test hat höchstens **%n Assertions**</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> and **%n call(s)**, and may use %1</source>
        <translation>
            <numerusform> und **%n Aufruf** und darf %1 verwenden</numerusform>
            <numerusform> und **%n Aufrufe** und darf %1 verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>The view is **hidden**: neither side sees the other&apos;s code</source>
        <translation>Die Sicht ist **verdeckt**: Keine Seite sieht den Code der anderen</translation>
    </message>
    <message>
        <source>The view is **open**: both sides see mutants and tests</source>
        <translation>Die Sicht ist **offen**: Beide Seiten sehen Mutanten und Tests</translation>
    </message>
    <message>
        <source>The time limit is **%1**</source>
        <translation>Das Zeitlimit ist **%1**</translation>
    </message>
    <message>
        <source>Each mutant needs a **witness**: a test that kills it</source>
        <translation>Jeder Mutant braucht einen **Zeugen**: einen Test, der ihn tötet</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Attack!, Defend! or Prove</source>
        <translation>Angreifen!, Verteidigen! oder Beweisen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Enter</source>
        <translation>Strg+Umschalt+Eingabe</translation>
    </message>
    <message>
        <source>Ctrl+1, Ctrl+2</source>
        <translation>Strg+1, Strg+2</translation>
    </message>
    <message>
        <source>In practice, attack or defend</source>
        <translation>Im Training angreifen oder verteidigen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Strg+M</translation>
    </message>
    <message>
        <source>List the mutants of the caret&apos;s line</source>
        <translation>Die Mutanten der aktuellen Zeile auflisten</translation>
    </message>
    <message>
        <source>F4, F7</source>
        <translation>F4, F7</translation>
    </message>
    <message>
        <source>In an exercise, its task and its next hint</source>
        <translation>In einer Übung: die Aufgabe und der nächste Tipp</translation>
    </message>
    <message>
        <source>F6, Shift+F6</source>
        <translation>F6, Umschalt+F6</translation>
    </message>
    <message>
        <source>Leave an editor for the next or the previous control</source>
        <translation>Aus einem Editor zum nächsten oder vorherigen Bedienelement</translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Shift+Z</source>
        <translation>Strg+Z, Strg+Umschalt+Z</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+F, Ctrl+H</source>
        <translation>Strg+F, Strg+H</translation>
    </message>
    <message>
        <source>Find, replace</source>
        <translation>Suchen, ersetzen</translation>
    </message>
    <message>
        <source>F3, Shift+F3</source>
        <translation>F3, Umschalt+F3</translation>
    </message>
    <message>
        <source>Next match, previous match</source>
        <translation>Nächster Treffer, vorheriger Treffer</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Strg+/</translation>
    </message>
    <message>
        <source>Comment lines out, or back in</source>
        <translation>Zeilen aus- oder wieder einkommentieren</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Indent, unindent</source>
        <translation>Einrücken, ausrücken</translation>
    </message>
    <message>
        <source>Ctrl+D, Ctrl+Shift+L</source>
        <translation>Strg+D, Strg+Umschalt+L</translation>
    </message>
    <message>
        <source>Duplicate the line, delete the line</source>
        <translation>Zeile verdoppeln, Zeile löschen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Strg+B</translation>
    </message>
    <message>
        <source>Go to the matching bracket</source>
        <translation>Zur passenden Klammer springen</translation>
    </message>
    <message>
        <source>Ctrl++, Ctrl+-, Ctrl+0</source>
        <translation>Strg++, Strg+-, Strg+0</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a sheet or the find bar; decline a question</source>
        <translation>Eine Einblendung oder die Suchleiste schließen; eine Frage verneinen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Problem with the hints</source>
        <translation>Problem mit den Tipps</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebt</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>angefochten</translation>
    </message>
    <message>
        <source>equivalent</source>
        <translation>äquivalent</translation>
    </message>
    <message>
        <source>proved different</source>
        <translation>durch Beweis getötet</translation>
    </message>
    <message>
        <source>killed by test %1</source>
        <translation>tot (Test %1)</translation>
    </message>
    <message>
        <source>Mutant %1 · %2</source>
        <translation>Mutant %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Reached by test(s) %1</source>
        <translation>
            <numerusform>Erreicht von Test %1</numerusform>
            <numerusform>Erreicht von den Tests %1</numerusform>
        </translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>anerkannt</translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n Pkt.</numerusform>
            <numerusform>%n Pkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mutants, the attacker&apos;s changed copies of the class, will appear here.</source>
        <translation>Hier erscheinen Mutanten, die geänderten Kopien der Klasse vom Angreifer.</translation>
    </message>
    <message>
        <source>The defender&apos;s tests will appear here, with what they reach and kill.</source>
        <translation>Hier erscheinen die Tests des Verteidigers, mit dem, was sie erreichen und töten.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) played.</source>
        <translation>
            <numerusform>%n Runde gespielt.</numerusform>
            <numerusform>%n Runden gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tests killed %1 of %n mutant(s).</source>
        <translation>
            <numerusform>Tests haben %1 von %n Mutanten getötet.</numerusform>
            <numerusform>Tests haben %1 von %n Mutanten getötet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) taken.</source>
        <translation>
            <numerusform>%n Tipp genommen.</numerusform>
            <numerusform>%n Tipps genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>killable</source>
        <translation>tötbar</translation>
    </message>
    <message>
        <source>proved equivalent</source>
        <translation>bewiesen äquivalent</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>ungeklärt</translation>
    </message>
    <message>
        <source>Proved equivalent: no test could have killed it. %1</source>
        <translation>Als äquivalent bewiesen: Kein Test hätte ihn töten können. %1</translation>
    </message>
    <message>
        <source>Undecided. %1</source>
        <translation>Ungeklärt. %1</translation>
    </message>
    <message>
        <source>Killable: the test below would have killed it.</source>
        <translation>Tötbar: Der Test unten hätte ihn getötet.</translation>
    </message>
    <message>
        <source>Killable, though the claim was accepted: the test below kills it. The points stay as you settled them.</source>
        <translation>Tötbar, obwohl der Einspruch angenommen wurde: Der Test unten tötet ihn. Die Punkte bleiben, wie sie vergeben wurden.</translation>
    </message>
    <message>
        <source>The idea behind it</source>
        <translation>Die Idee dahinter</translation>
    </message>
    <message>
        <source>The referee&apos;s word</source>
        <translation>Das sagt der Schiedsrichter</translation>
    </message>
    <message>
        <source>The referee is looking at this mutant…</source>
        <translation>Der Schiedsrichter sieht sich diesen Mutanten an…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>A new game on the same class</source>
        <translation>Ein neues Spiel mit derselben Klasse</translation>
    </message>
    <message>
        <source>The same game, with sides swapped</source>
        <translation>Dasselbe Spiel mit getauschten Seiten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write the game as a git repository with a Maven project</source>
        <translation>Das Spiel als Git-Repository mit Maven-Projekt schreiben</translation>
    </message>
    <message>
        <source>Export the game into a folder</source>
        <translation>Das Spiel in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>The game is in %1: a git repository of %n commit(s), each a Maven project.</source>
        <translation>
            <numerusform>Das Spiel liegt in %1: ein Git-Repository mit %n Commit, der ein Maven-Projekt ist.</numerusform>
            <numerusform>Das Spiel liegt in %1: ein Git-Repository mit %n Commits, jeder ein Maven-Projekt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: attacker %1, defender %2</source>
        <translation>Punktestand: Angreifer %1, Verteidiger %2</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Killing test</source>
        <translation>Tötender Test</translation>
    </message>
    <message>
        <source>Helper class</source>
        <translation>Hilfsklasse</translation>
    </message>
    <message>
        <source>Each move will appear here, with the reason for every point.</source>
        <translation>Hier erscheint jeder Zug, mit dem Grund für jeden Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>no line</source>
        <translation>keine Zeile</translation>
    </message>
    <message numerus="yes">
        <source>line(s) %1</source>
        <translation>
            <numerusform>Zeile %1</numerusform>
            <numerusform>Zeilen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Tipp %1 von %2</translation>
    </message>
    <message>
        <source>Show the next hint (F7). A hand-in says how many you used.</source>
        <translation>Den nächsten Tipp zeigen (F7). In einer Abgabe steht, wie viele du genutzt hast.</translation>
    </message>
    <message>
        <source>no kills</source>
        <translation>nichts getötet</translation>
    </message>
    <message>
        <source>killed %1</source>
        <translation>tötet %1</translation>
    </message>
    <message numerus="yes">
        <source>reaches %n line(s)</source>
        <translation>
            <numerusform>erreicht %n Zeile</numerusform>
            <numerusform>erreicht %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Test %1 · %2</source>
        <translation>Test %1 · %2</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>Hand-over</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>%1, attacking</source>
        <translation>%1 greift an</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>%1, defending</source>
        <translation>%1 verteidigt</translation>
    </message>
    <message>
        <source>Answering a claim</source>
        <translation>Antwort auf einen Einspruch</translation>
    </message>
    <message>
        <source>%1, answering a claim</source>
        <translation>%1 antwortet auf Einspruch</translation>
    </message>
    <message>
        <source>Last answer · %1</source>
        <translation>Letzte Antwort · %1</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>Runde %1 von %2 · %3</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>The computer is thinking</source>
        <translation>Der Computer denkt nach</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1% on average</source>
        <translation>%1 % im Durchschnitt</translation>
    </message>
    <message>
        <source>%1 to look into</source>
        <translation>%1 zum Nachsehen</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) graded</source>
        <translation>
            <numerusform>%n Person bewertet</numerusform>
            <numerusform>%n Personen bewertet</numerusform>
        </translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Kursbericht</translation>
    </message>
    <message>
        <source>Open the CSV</source>
        <translation>CSV öffnen</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Open the feedback</source>
        <translation>Feedback öffnen</translation>
    </message>
    <message>
        <source>Most missed mutants</source>
        <translation>Am häufigsten übersehen</translation>
    </message>
    <message>
        <source>Mutants that students&apos; tests missed would appear here. None was missed.</source>
        <translation>Hier stünden Mutanten, die die Tests der Studierenden übersehen haben. Es gibt keine.</translation>
    </message>
    <message>
        <source>missed by %1 of %2</source>
        <translation>übersehen: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>The tests of %n student(s) never ran this code.</source>
        <translation>
            <numerusform>Die Tests von %n Person haben diesen Code nie ausgeführt.</numerusform>
            <numerusform>Die Tests von %n Personen haben diesen Code nie ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>A folder or a zip</source>
        <translation>Ordner oder Zip-Datei</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Kursliste</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Each student&apos;s grades will appear here, with the mutants that the class missed most.

Everything is run again in the sandbox, and no stored score is believed.</source>
        <translation>Hier erscheinen die Bewertungen aller Studierenden, mit den Mutanten, die der Kurs am häufigsten übersehen hat.

Alles wird in der Sandbox neu ausgeführt; gespeicherten Punktzahlen wird nicht geglaubt.</translation>
    </message>
    <message>
        <source>Grade hand-ins</source>
        <translation>Abgaben bewerten</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Choose a class list</source>
        <translation>Wähle eine Kursliste</translation>
    </message>
    <message>
        <source>Choose the folder for the results</source>
        <translation>Wähle den Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Your own copy has the hidden mutants.</source>
        <translation>Deine eigene Kopie enthält die verdeckten Mutanten.</translation>
    </message>
    <message>
        <source>Hand-ins or plain JUnit files, also in a download from Moodle or Canvas.</source>
        <translation>Abgaben oder einfache JUnit-Dateien, auch als Download aus Moodle oder Canvas.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>What to grade</source>
        <translation>Was bewertet wird</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (mitgeliefert)</translation>
    </message>
    <message>
        <source>%1 (installed)</source>
        <translation>%1 (installiert)</translation>
    </message>
    <message>
        <source>All exercises</source>
        <translation>Alle Übungen</translation>
    </message>
    <message>
        <source>Choose a pack, the hand-ins, and a folder for the results.</source>
        <translation>Wähle ein Paket, die Abgaben und einen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>%1, %2, score %3 : %4</source>
        <translation>%1, %2, Stand %3 : %4</translation>
    </message>
    <message>
        <source>Attacker&apos;s turn</source>
        <translation>Angreifer am Zug</translation>
    </message>
    <message>
        <source>Defender&apos;s turn</source>
        <translation>Verteidiger am Zug</translation>
    </message>
    <message>
        <source>last answer</source>
        <translation>letzte Antwort</translation>
    </message>
    <message>
        <source>%1 computer</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The attacker plants a bug, a mutant, in a Java class.</source>
        <translation>Der Angreifer baut einen Fehler in eine Java-Klasse ein: einen Mutanten.</translation>
    </message>
    <message>
        <source>The defender writes a JUnit test that kills it.</source>
        <translation>Der Verteidiger schreibt einen JUnit-Test, der ihn tötet.</translation>
    </message>
    <message>
        <source>Mutant Duel</source>
        <translation>Mutant Duel</translation>
    </message>
    <message>
        <source>Hide bugs. Hunt bugs. Learn what makes a test good.</source>
        <translation>Fehler verstecken. Fehler jagen. Besser testen.</translation>
    </message>
    <message>
        <source>Problem with Java</source>
        <translation>Problem mit Java</translation>
    </message>
    <message>
        <source>Problem with stored games</source>
        <translation>Problem mit gespeicherten Spielen</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen Computer</translation>
    </message>
    <message>
        <source>Attack or defend, at three strengths, with a coach.</source>
        <translation>Greife an oder verteidige, in drei Stufen, mit Coach.</translation>
    </message>
    <message>
        <source>Take turns at this keyboard. Teams can play too.</source>
        <translation>Wechselt euch an dieser Tastatur ab. Auch als Teams.</translation>
    </message>
    <message>
        <source>Play both sides yourself, with no turns.</source>
        <translation>Spiele beide Seiten selbst, ohne Zugfolge.</translation>
    </message>
    <message>
        <source>Find the tests that your own code is missing.</source>
        <translation>Finde die Tests, die deinem eigenen Code fehlen.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Unfinished %1</source>
        <translation>Laufend %1</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <translation>Beendet %1</translation>
    </message>
    <message>
        <source>Finished games will appear here, with every mutant and test revealed.</source>
        <translation>Hier erscheinen beendete Spiele, mit allen Mutanten und Tests aufgedeckt.</translation>
    </message>
    <message>
        <source>Games that you leave unfinished will wait for you here. Start one below.</source>
        <translation>Spiele, die du unterbrichst, warten hier auf dich. Starte unten eines.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Open a .java file…</source>
        <translation>.java-Datei öffnen…</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>Wähle eine Klasse</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Choose how to play</source>
        <translation>Wähle die Spielart</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Choose a Java class</source>
        <translation>Wähle eine Java-Klasse</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>Witness required</source>
        <translation>Zeuge nötig</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>Attacker&apos;s name</source>
        <translation>Name des Angreifers</translation>
    </message>
    <message>
        <source>Defender&apos;s name</source>
        <translation>Name des Verteidigers</translation>
    </message>
    <message>
        <source>For a team, put commas between names.</source>
        <translation>Trenne die Namen eines Teams mit Kommas.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> Min.</translation>
    </message>
    <message>
        <source>The attacker hands in a killing test with each mutant.</source>
        <translation>Der Angreifer reicht zu jedem Mutanten einen tötenden Test ein.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>For the whole game. The clock stops between turns.</source>
        <translation>Für das ganze Spiel. Zwischen den Zügen steht die Uhr.</translation>
    </message>
    <message>
        <source>How much a mutant may change.</source>
        <translation>Wie viel ein Mutant ändern darf.</translation>
    </message>
    <message>
        <source>Whether each side sees the other&apos;s code.</source>
        <translation>Ob jede Seite den Code der anderen sieht.</translation>
    </message>
    <message>
        <source>The most assertions that a test may have.</source>
        <translation>Wie viele Assertions ein Test höchstens haben darf.</translation>
    </message>
    <message>
        <source>The most calls that a test may make into the class.</source>
        <translation>Wie oft ein Test die Klasse höchstens aufrufen darf.</translation>
    </message>
    <message>
        <source>The exercise has fixed this.</source>
        <translation>Das hat die Übung festgelegt.</translation>
    </message>
    <message>
        <source>You defend, and the computer attacks.</source>
        <translation>Du verteidigst, und der Computer greift an.</translation>
    </message>
    <message>
        <source>You attack, and the computer defends.</source>
        <translation>Du greifst an, und der Computer verteidigt.</translation>
    </message>
    <message numerus="yes">
        <source>The game has %n round(s).</source>
        <translation>
            <numerusform>Das Spiel hat %n Runde.</numerusform>
            <numerusform>Das Spiel hat %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick your side, and how well the computer plays.</source>
        <translation>Wähle deine Seite und wie gut der Computer spielt.</translation>
    </message>
    <message>
        <source>Take turns at this keyboard.</source>
        <translation>Wechselt euch an dieser Tastatur ab.</translation>
    </message>
    <message>
        <source>Play both sides, in any order, until you end the game.</source>
        <translation>Spiele beide Seiten in beliebiger Reihenfolge, bis du das Spiel beendest.</translation>
    </message>
    <message>
        <source>Plants plain bugs, all over the class.</source>
        <translation>Baut einfache Fehler ein, überall in der Klasse.</translation>
    </message>
    <message>
        <source>Plants subtle bugs where your coverage is thin.</source>
        <translation>Baut feine Fehler ein, wo deine Abdeckung dünn ist.</translation>
    </message>
    <message>
        <source>Reads your tests, and plants the bugs that are hardest to find.</source>
        <translation>Liest deine Tests und baut die Fehler ein, die am schwersten zu finden sind.</translation>
    </message>
    <message>
        <source>Adds coverage, at times with weak assertions.</source>
        <translation>Erhöht die Abdeckung, manchmal mit schwachen Assertions.</translation>
    </message>
    <message>
        <source>Guesses at the bugs on the lines that you change.</source>
        <translation>Errät die Fehler in den Zeilen, die du änderst.</translation>
    </message>
    <message>
        <source>Reads your mutants, and searches for calls that expose them.</source>
        <translation>Liest deine Mutanten und sucht Aufrufe, die sie entlarven.</translation>
    </message>
    <message>
        <source>I defend</source>
        <translation>Ich verteidige</translation>
    </message>
    <message>
        <source>I attack</source>
        <translation>Ich greife an</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Without a sandbox, classes, mutants and tests run with your own rights, until you close the program. Choose that only for code that you trust.</source>
        <translation>Ohne Sandbox laufen Klassen, Mutanten und Tests mit deinen eigenen Rechten, bis du das Programm schließt. Wähle das nur für Code, dem du vertraust.</translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation>Ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Not shown to be killable</source>
        <translation>Nicht als tötbar erwiesen</translation>
    </message>
    <message>
        <source>Killed some</source>
        <translation>Einige getötet</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>The attempt</source>
        <translation>Der Versuch</translation>
    </message>
    <message>
        <source>You said that it is equivalent.</source>
        <translation>Du hast gesagt, er sei äquivalent.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>New to mutation testing? Start here, with short puzzles that teach one idea each.</source>
        <translation>Mutationstesten ist neu für dich? Beginne hier, mit kurzen Rätseln zu je einer Idee.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>The course, and the packs that you install, will appear here.</source>
        <translation>Hier erscheinen der Kurs und die Pakete, die du installierst.</translation>
    </message>
    <message>
        <source>Install a pack…</source>
        <translation>Paket installieren…</translation>
    </message>
    <message>
        <source>This pack is damaged. Update it or install it again: your progress is kept.</source>
        <translation>Dieses Paket ist beschädigt. Aktualisiere es oder installiere es neu: Dein Fortschritt bleibt erhalten.</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>Über das Paket</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>Alles geschafft!</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>as a student sees it</source>
        <translation>aus Sicht der Studierenden</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>Zurück zu „Lernen“</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>You have an unfinished game of this match: %1.</source>
        <translation>Du hast diese Partie schon begonnen: %1.</translation>
    </message>
    <message>
        <source>Continue it</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Git URL, zip file or folder</source>
        <translation>Git-URL, Zip-Datei oder Ordner</translation>
    </message>
    <message>
        <source>Paste the address that your teacher gave you, or choose the file.</source>
        <translation>Füge die Adresse ein, die du von deiner Lehrkraft hast, oder wähle die Datei.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Installing the pack…</source>
        <translation>Das Paket wird installiert…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Updating from %1…</source>
        <translation>Wird aus %1 aktualisiert…</translation>
    </message>
    <message numerus="yes">
        <source>%1 is installed, with %n exercise(s).</source>
        <translation>
            <numerusform>%1 ist installiert, mit %n Übung.</numerusform>
            <numerusform>%1 ist installiert, mit %n Übungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removing %1…</source>
        <translation>%1 wird entfernt…</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 ist entfernt.</translation>
    </message>
    <message>
        <source>Remove %1? Your progress is kept, in case you install it again.</source>
        <translation>%1 entfernen? Dein Fortschritt bleibt erhalten, falls du es wieder installierst.</translation>
    </message>
    <message>
        <source>Remove the pack</source>
        <translation>Paket entfernen</translation>
    </message>
    <message>
        <source>One file holds your name and your work on this pack: all that you sent, and the hints that you used. Send it to your teacher, or upload it to your course&apos;s site.</source>
        <translation>Eine Datei enthält deinen Namen und deine Arbeit an diesem Paket: alles, was du eingereicht hast, und die Tipps, die du genutzt hast. Schicke sie deiner Lehrkraft oder lade sie auf der Seite deines Kurses hoch.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>Abgabe speichern</translation>
    </message>
    <message>
        <source>Writing the hand-in…</source>
        <translation>Die Abgabe wird geschrieben…</translation>
    </message>
    <message numerus="yes">
        <source>Send %1 to your teacher. It holds your work on %n exercise(s).</source>
        <translation>
            <numerusform>Schicke %1 deiner Lehrkraft. Die Datei enthält deine Arbeit an %n Übung.</numerusform>
            <numerusform>Schicke %1 deiner Lehrkraft. Die Datei enthält deine Arbeit an %n Übungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>begun</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>The class and its mutant</source>
        <translation>Die Klasse und ihr Mutant</translation>
    </message>
    <message>
        <source>Is it different? Prove it</source>
        <translation>Unterscheidet er sich? Beweise es</translation>
    </message>
    <message>
        <source>Or is it equivalent?</source>
        <translation>Oder ist er äquivalent?</translation>
    </message>
    <message>
        <source>Attack without a witness</source>
        <translation>Ohne Zeugen angreifen</translation>
    </message>
    <message>
        <source>You edited outside %1</source>
        <translation>Du hast mehr als %1 geändert</translation>
    </message>
    <message>
        <source>Edit only %1</source>
        <translation>Ändere nur %1</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Clear the board and your text? Your attempts, your hints and having solved it stay on record.</source>
        <translation>Das Spielfeld und deinen Text leeren? Deine Versuche, deine Tipps und eine gefundene Lösung bleiben vermerkt.</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Spielfeld leeren</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Setting up the puzzle…</source>
        <translation>Das Rätsel wird vorbereitet…</translation>
    </message>
    <message>
        <source>Leave without my text</source>
        <translation>Ohne meinen Text verlassen</translation>
    </message>
    <message>
        <source>Attempts: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Your attempts</source>
        <translation>Deine Versuche</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Zip-Dateien (*.zip)</translation>
    </message>
    <message>
        <source>No program could be started to open %1.</source>
        <translation>Es ließ sich kein Programm starten, um %1 zu öffnen.</translation>
    </message>
    <message>
        <source>[picture not shown: %1]</source>
        <translation>[Bild nicht gezeigt: %1]</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Open %1 in the browser</source>
        <translation>%1 im Browser öffnen</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Conditional boundary</source>
        <translation>Vergleichsgrenze</translation>
    </message>
    <message>
        <source>A comparison now includes its limit where it left it out, or the other way round.</source>
        <translation>Ein Vergleich schließt seine Grenze jetzt ein, wo er sie ausgeschlossen hat, oder umgekehrt.</translation>
    </message>
    <message>
        <source>Moved limit</source>
        <translation>Verschobene Grenze</translation>
    </message>
    <message>
        <source>A value is compared with a number that is a little too high or too low.</source>
        <translation>Ein Wert wird mit einer Zahl verglichen, die etwas zu groß oder zu klein ist.</translation>
    </message>
    <message>
        <source>Off by one</source>
        <translation>Um eins daneben</translation>
    </message>
    <message>
        <source>An index, a length or a count is one too many or one too few.</source>
        <translation>Ein Index, eine Länge oder eine Anzahl ist um eins zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>Negated condition</source>
        <translation>Verneinte Bedingung</translation>
    </message>
    <message>
        <source>A condition says the opposite of what it should.</source>
        <translation>Eine Bedingung sagt das Gegenteil von dem, was sie sagen soll.</translation>
    </message>
    <message>
        <source>Condition always true</source>
        <translation>Bedingung immer wahr</translation>
    </message>
    <message>
        <source>A condition always holds, so one branch is taken whatever the input.</source>
        <translation>Eine Bedingung gilt immer, also wird ein Zweig bei jeder Eingabe genommen.</translation>
    </message>
    <message>
        <source>Condition always false</source>
        <translation>Bedingung immer falsch</translation>
    </message>
    <message>
        <source>A condition never holds, so one branch is never taken.</source>
        <translation>Eine Bedingung gilt nie, also wird ein Zweig nie genommen.</translation>
    </message>
    <message>
        <source>Logical operator</source>
        <translation>Logischer Operator</translation>
    </message>
    <message>
        <source>A condition asks for both of its parts where one is enough, or the other way round.</source>
        <translation>Eine Bedingung verlangt beide Teile, wo einer genügt, oder umgekehrt.</translation>
    </message>
    <message>
        <source>Arithmetic operator</source>
        <translation>Rechenoperator</translation>
    </message>
    <message>
        <source>A calculation uses the wrong operator, such as minus for plus.</source>
        <translation>Eine Rechnung verwendet den falschen Operator, etwa Minus statt Plus.</translation>
    </message>
    <message>
        <source>Bitwise operator</source>
        <translation>Bitoperator</translation>
    </message>
    <message>
        <source>Bits are combined with the wrong operator.</source>
        <translation>Bits werden mit dem falschen Operator verknüpft.</translation>
    </message>
    <message>
        <source>Shift direction</source>
        <translation>Shift-Richtung</translation>
    </message>
    <message>
        <source>Bits are shifted in the wrong direction.</source>
        <translation>Bits werden in die falsche Richtung verschoben.</translation>
    </message>
    <message>
        <source>Compound assignment</source>
        <translation>Verbundzuweisung</translation>
    </message>
    <message>
        <source>A variable is updated with the wrong operator, such as taking away instead of adding.</source>
        <translation>Eine Variable wird mit dem falschen Operator geändert, etwa verringert statt erhöht.</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Inkrement</translation>
    </message>
    <message>
        <source>Something counts down where it should count up, or the other way round.</source>
        <translation>Etwas zählt abwärts, wo es aufwärts zählen soll, oder umgekehrt.</translation>
    </message>
    <message>
        <source>Lost sign</source>
        <translation>Verlorenes Vorzeichen</translation>
    </message>
    <message>
        <source>A value is no longer negated or inverted.</source>
        <translation>Ein Wert wird nicht mehr negiert oder invertiert.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>A number that is written in the code has another value.</source>
        <translation>Eine Zahl, die im Code steht, hat einen anderen Wert.</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>The code says true where it should say false, or the other way round.</source>
        <translation>Im Code steht true, wo false stehen soll, oder umgekehrt.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>A character that is written in the code is another one.</source>
        <translation>Ein Zeichen, das im Code steht, ist ein anderes.</translation>
    </message>
    <message>
        <source>String</source>
        <translation>String</translation>
    </message>
    <message>
        <source>A text that is written in the code is gone, or an empty one is no longer empty.</source>
        <translation>Ein Text, der im Code steht, ist weg, oder ein leerer ist nicht mehr leer.</translation>
    </message>
    <message>
        <source>Returns true</source>
        <translation>Liefert true</translation>
    </message>
    <message>
        <source>Something answers true where it may have to answer false.</source>
        <translation>Etwas antwortet true, wo es vielleicht false antworten muss.</translation>
    </message>
    <message>
        <source>Returns false</source>
        <translation>Liefert false</translation>
    </message>
    <message>
        <source>Something answers false where it may have to answer true.</source>
        <translation>Etwas antwortet false, wo es vielleicht true antworten muss.</translation>
    </message>
    <message>
        <source>Returns zero</source>
        <translation>Liefert 0</translation>
    </message>
    <message>
        <source>Zero is returned in place of the real result.</source>
        <translation>Statt des echten Ergebnisses wird 0 zurückgegeben.</translation>
    </message>
    <message>
        <source>Returns nothing</source>
        <translation>Liefert Leeres</translation>
    </message>
    <message>
        <source>An empty text, collection or optional is returned in place of the real result.</source>
        <translation>Statt des echten Ergebnisses wird ein leerer Text, eine leere Collection oder ein leeres Optional zurückgegeben.</translation>
    </message>
    <message>
        <source>Returns null</source>
        <translation>Liefert null</translation>
    </message>
    <message>
        <source>Null is returned in place of an object.</source>
        <translation>Statt eines Objekts wird null zurückgegeben.</translation>
    </message>
    <message>
        <source>Removed statement</source>
        <translation>Entfernte Anweisung</translation>
    </message>
    <message>
        <source>One step of a calculation is missing.</source>
        <translation>Ein Schritt einer Berechnung fehlt.</translation>
    </message>
    <message>
        <source>Removed call</source>
        <translation>Entfernter Aufruf</translation>
    </message>
    <message>
        <source>A method that returns nothing is no longer called, so its work is not done.</source>
        <translation>Eine Methode ohne Rückgabewert wird nicht mehr aufgerufen, also bleibt ihre Arbeit liegen.</translation>
    </message>
    <message>
        <source>Forgotten update</source>
        <translation>Vergessene Zuweisung</translation>
    </message>
    <message>
        <source>A field is not updated, which may only show in a later call.</source>
        <translation>Ein Feld wird nicht aktualisiert, was sich vielleicht erst bei einem späteren Aufruf zeigt.</translation>
    </message>
    <message>
        <source>Overwritten total</source>
        <translation>Überschriebene Summe</translation>
    </message>
    <message>
        <source>A value is replaced where it should build on what was there before.</source>
        <translation>Ein Wert wird ersetzt, wo er auf dem bisherigen aufbauen soll.</translation>
    </message>
    <message>
        <source>Leaked collection</source>
        <translation>Geteilte Collection</translation>
    </message>
    <message>
        <source>The object shares a collection or an array with its caller, so one can change it for the other.</source>
        <translation>Das Objekt teilt eine Collection oder ein Array mit seinem Aufrufer, sodass einer die Daten des anderen ändern kann.</translation>
    </message>
    <message>
        <source>Wrong variable</source>
        <translation>Falsche Variable</translation>
    </message>
    <message>
        <source>One variable, field or constant is used in place of another of the same type.</source>
        <translation>Eine Variable, ein Feld oder eine Konstante steht anstelle einer anderen desselben Typs.</translation>
    </message>
    <message>
        <source>Swapped arguments</source>
        <translation>Vertauschte Argumente</translation>
    </message>
    <message>
        <source>Two arguments of a call are in the wrong order.</source>
        <translation>Zwei Argumente eines Aufrufs stehen in der falschen Reihenfolge.</translation>
    </message>
    <message>
        <source>Sibling method</source>
        <translation>Verwechselte Methode</translation>
    </message>
    <message>
        <source>A similar method is called in place of the right one.</source>
        <translation>Statt der richtigen Methode wird eine ähnliche aufgerufen.</translation>
    </message>
    <message>
        <source>Skipped call</source>
        <translation>Übersprungener Aufruf</translation>
    </message>
    <message>
        <source>A value is used as it is, without a call that should have worked on it first.</source>
        <translation>Ein Wert wird unverändert verwendet, ohne den Aufruf, der ihn erst bearbeiten sollte.</translation>
    </message>
    <message>
        <source>Dropped null check</source>
        <translation>Fehlende null-Prüfung</translation>
    </message>
    <message>
        <source>A check for null is missing.</source>
        <translation>Eine Prüfung auf null fehlt.</translation>
    </message>
    <message>
        <source>Dropped guard</source>
        <translation>Fehlende Vorabprüfung</translation>
    </message>
    <message>
        <source>A check that should stop a special case early is missing.</source>
        <translation>Eine Prüfung, die einen Sonderfall früh abfangen soll, fehlt.</translation>
    </message>
    <message>
        <source>Dropped clause</source>
        <translation>Fehlende Teilbedingung</translation>
    </message>
    <message>
        <source>A condition has lost one of its parts.</source>
        <translation>Eine Bedingung hat einen ihrer Teile verloren.</translation>
    </message>
    <message>
        <source>== for equals</source>
        <translation>== statt equals</translation>
    </message>
    <message>
        <source>Two objects count as equal only if they are the very same object.</source>
        <translation>Zwei Objekte gelten nur dann als gleich, wenn sie dasselbe Objekt sind.</translation>
    </message>
    <message>
        <source>Lost break</source>
        <translation>Verlorenes break</translation>
    </message>
    <message>
        <source>A switch or a loop carries on where it should have stopped or skipped ahead.</source>
        <translation>Ein switch oder eine Schleife läuft weiter, statt abzubrechen oder weiterzuspringen.</translation>
    </message>
    <message>
        <source>Wrong exception</source>
        <translation>Falsche Exception</translation>
    </message>
    <message>
        <source>An exception of the wrong type is thrown.</source>
        <translation>Es wird eine Exception des falschen Typs geworfen.</translation>
    </message>
    <message>
        <source>Mutant Duel failed unexpectedly: %1</source>
        <translation>In Mutant Duel ist ein unerwarteter Fehler aufgetreten: %1</translation>
    </message>
    <message>
        <source>Whose games and progress</source>
        <translation>Wessen Spiele und Fortschritt</translation>
    </message>
    <message>
        <source>the profile that was chosen last</source>
        <translation>das zuletzt gewählte Profil</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>A .java file, a pack or a project, to open in the window</source>
        <translation>Eine .java-Datei, ein Paket oder ein Projekt, das im Fenster geöffnet wird</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a file or a folder.</source>
        <translation>„%1“ ist weder ein Unterbefehl noch eine Datei oder ein Ordner.</translation>
    </message>
    <message>
        <source>Check the JDK, the jars, the sandbox and the data folder</source>
        <translation>Das JDK, die Jars, die Sandbox und den Datenordner prüfen</translation>
    </message>
    <message>
        <source>Write the debrief of a finished game as one HTML file</source>
        <translation>Die Auswertung eines beendeten Spiels als eine HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>The debrief is in %1.</source>
        <translation>Die Auswertung liegt in %1.</translation>
    </message>
    <message>
        <source>Game %1 is damaged, and is left out. Remove it with: mutant-duel game delete %1</source>
        <translation>Spiel %1 ist beschädigt und wird ausgelassen. Entferne es mit: mutant-duel game delete %1</translation>
    </message>
    <message>
        <source>Give a game a name</source>
        <translation>Einem Spiel einen Namen geben</translation>
    </message>
    <message>
        <source>Game %1 no longer has a name.</source>
        <translation>Spiel %1 hat keinen Namen mehr.</translation>
    </message>
    <message>
        <source>Game %1 is now called %2.</source>
        <translation>Spiel %1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>The new name. An empty one takes the name away.</source>
        <translation>Der neue Name. Ein leerer entfernt den Namen.</translation>
    </message>
    <message>
        <source>Delete a game for good</source>
        <translation>Ein Spiel endgültig löschen</translation>
    </message>
    <message>
        <source>Game %1 is deleted.</source>
        <translation>Spiel %1 ist gelöscht.</translation>
    </message>
    <message>
        <source>that of your profile, or else of your account</source>
        <translation>der deines Profils, sonst der deines Benutzerkontos</translation>
    </message>
    <message>
        <source>The profile %1 is chosen.</source>
        <translation>Das Profil %1 ist gewählt.</translation>
    </message>
    <message>
        <source>The profile is now called %1.</source>
        <translation>Das Profil heißt jetzt %1.</translation>
    </message>
    <message>
        <source>The profile %1 is not empty (%2). To delete all of it for good, add --yes.</source>
        <translation>Das Profil %1 ist nicht leer (%2). Füge --yes hinzu, um alles davon endgültig zu löschen.</translation>
    </message>
    <message>
        <source>The profile %1 is deleted.</source>
        <translation>Das Profil %1 ist gelöscht.</translation>
    </message>
    <message>
        <source>Keep apart the games and progress of people who share a machine</source>
        <translation>Spiele und Fortschritt von Personen trennen, die sich einen Rechner teilen</translation>
    </message>
    <message>
        <source>The profile&apos;s name</source>
        <translation>Der Name des Profils</translation>
    </message>
    <message>
        <source>List the profiles, the chosen one first</source>
        <translation>Die Profile auflisten, das gewählte zuerst</translation>
    </message>
    <message>
        <source>Make a profile, and choose it</source>
        <translation>Ein Profil anlegen und wählen</translation>
    </message>
    <message>
        <source>Choose a profile, for the window and for commands</source>
        <translation>Ein Profil wählen, für das Fenster und für Befehle</translation>
    </message>
    <message>
        <source>Give a profile another name</source>
        <translation>Einem Profil einen anderen Namen geben</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Der neue Name</translation>
    </message>
    <message>
        <source>Write a profile&apos;s games and progress into one file</source>
        <translation>Spiele und Fortschritt eines Profils in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Add what an exported profile holds</source>
        <translation>Den Inhalt eines exportierten Profils hinzufügen</translation>
    </message>
    <message>
        <source>The exported profile</source>
        <translation>Das exportierte Profil</translation>
    </message>
    <message>
        <source>Delete a profile with its games and progress</source>
        <translation>Ein Profil samt Spielen und Fortschritt löschen</translation>
    </message>
    <message>
        <source>Delete it even if it is not empty</source>
        <translation>Auch löschen, wenn es nicht leer ist</translation>
    </message>
    <message>
        <source>nothing was thrown</source>
        <translation>nichts wurde geworfen</translation>
    </message>
    <message>
        <source>This assertion cannot fail, because the catch below swallows its failure. Catch only the exception that you expect, or use assertThrows.</source>
        <translation>Diese Assertion kann nicht fehlschlagen, weil das catch darunter ihren Fehlschlag verschluckt. Fange nur die Exception, die du erwartest, oder verwende assertThrows.</translation>
    </message>
    <message>
        <source>This assertion looks only at fixed values, so no bug can change its result. Assert something that the class returns.</source>
        <translation>Diese Assertion betrachtet nur feste Werte, also kann kein Fehler ihr Ergebnis ändern. Prüfe etwas, das die Klasse zurückgibt.</translation>
    </message>
    <message>
        <source>Both sides of this assertion are the same, so a bug would change both alike. Write out the value that you expect.</source>
        <translation>Beide Seiten dieser Assertion sind gleich, ein Fehler würde also beide gleich ändern. Schreibe den Wert aus, den du erwartest.</translation>
    </message>
    <message>
        <source>This value can never be null, so the assertion cannot fail. Assert what the value is.</source>
        <translation>Dieser Wert kann nie null sein, also kann die Assertion nicht fehlschlagen. Prüfe, welchen Wert er hat.</translation>
    </message>
    <message>
        <source>This test has no assertion yet, so it finds only bugs that make the class throw. Assert what you expect.</source>
        <translation>Dieser Test hat noch keine Assertion und findet deshalb nur Fehler, bei denen die Klasse eine Exception wirft. Prüfe, was du erwartest.</translation>
    </message>
    <message>
        <source>This test does not use the class yet, so it cannot find a bug in it.</source>
        <translation>Dieser Test verwendet die Klasse noch nicht und kann deshalb keinen Fehler in ihr finden.</translation>
    </message>
    <message>
        <source>This is the same as test %1, so it adds nothing. Try other values.</source>
        <translation>Das ist dasselbe wie Test %1 und bringt nichts Neues. Probiere andere Werte.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>would kill</source>
        <translation>würde töten</translation>
    </message>
    <message>
        <source>the kill</source>
        <translation>hat getötet</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>kein Urteil</translation>
    </message>
    <message>
        <source>Test %1 does not reach mutant %2.</source>
        <translation>Test %1 erreicht Mutant %2 nicht.</translation>
    </message>
    <message>
        <source>Test %1 reaches mutant %2, and passes.</source>
        <translation>Test %1 erreicht Mutant %2 und besteht.</translation>
    </message>
    <message>
        <source>Test %1 kills mutant %2 too, but did not get the kill in the game.</source>
        <translation>Auch Test %1 tötet Mutant %2, im Spiel wurde er ihm aber nicht angerechnet.</translation>
    </message>
    <message>
        <source>Test %1 killed mutant %2.</source>
        <translation>Test %1 hat Mutant %2 getötet.</translation>
    </message>
    <message>
        <source>No test kills a mutant.</source>
        <translation>Kein Test tötet einen Mutanten.</translation>
    </message>
    <message>
        <source>Every test is needed: each kills a mutant that no other does.</source>
        <translation>Jeder Test wird gebraucht: Jeder tötet einen Mutanten, den kein anderer tötet.</translation>
    </message>
    <message numerus="yes">
        <source>The smallest set with the same kills has %n of the %1 tests: %2.</source>
        <translation>
            <numerusform>Die kleinste Auswahl, die dieselben Mutanten tötet, hat %n der %1 Tests: %2.</numerusform>
            <numerusform>Die kleinste Auswahl, die dieselben Mutanten tötet, hat %n der %1 Tests: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set with the same kills has %n of the %1 tests: %2. There were too many sets to try them all, so a smaller one may exist.</source>
        <translation>
            <numerusform>Eine Auswahl, die dieselben Mutanten tötet, hat %n der %1 Tests: %2. Es gab zu viele Möglichkeiten, um alle zu probieren; vielleicht gibt es eine kleinere.</numerusform>
            <numerusform>Eine Auswahl, die dieselben Mutanten tötet, hat %n der %1 Tests: %2. Es gab zu viele Möglichkeiten, um alle zu probieren; vielleicht gibt es eine kleinere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Settled before a test killed it</source>
        <translation>Geklärt, bevor ein Test ihn getötet hat</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>Nie erreicht</translation>
    </message>
    <message>
        <source>Reached, but state not changed</source>
        <translation>Erreicht, aber Zustand unverändert</translation>
    </message>
    <message>
        <source>Changed, but not checked</source>
        <translation>Verändert, aber nicht geprüft</translation>
    </message>
    <message numerus="yes">
        <source>Run again now, it is killed by test(s) %1.</source>
        <translation>
            <numerusform>Jetzt erneut ausgeführt, wird er von Test %1 getötet.</numerusform>
            <numerusform>Jetzt erneut ausgeführt, wird er von den Tests %1 getötet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>This game is not over yet, and a debrief would reveal what is hidden.</source>
        <translation>Dieses Spiel ist noch nicht zu Ende, und eine Auswertung würde Verdecktes verraten.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A kill matrix needs at least one mutant and one test.</source>
        <translation>Eine Kill-Matrix braucht mindestens einen Mutanten und einen Test.</translation>
    </message>
    <message>
        <source>T%1</source>
        <translation>T%1</translation>
    </message>
    <message>
        <source>Mutant %1</source>
        <translation>Mutant %1</translation>
    </message>
    <message>
        <source>Mutant Duel on %1</source>
        <translation>Mutant Duel mit %1</translation>
    </message>
    <message>
        <source>The score, move by move</source>
        <translation>Der Punktestand, Zug um Zug</translation>
    </message>
    <message>
        <source>The ones that got away</source>
        <translation>Wer davongekommen ist</translation>
    </message>
    <message>
        <source>Killed mutants</source>
        <translation>Getötete Mutanten</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier debrief. Choose another name.</source>
        <translation>%1 existiert und ist keine frühere Auswertung. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Version %1, in %2</source>
        <translation>Version %1, in %2</translation>
    </message>
    <message numerus="yes">
        <source>%n jar(s) in %1</source>
        <translation>
            <numerusform>%n Jar in %1</numerusform>
            <numerusform>%n Jars in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can make one.</source>
        <translation>%1 kann eine anlegen.</translation>
    </message>
    <message>
        <source>A test that must pass was refused. Install the program and its JDK again.</source>
        <translation>Ein Test, der bestehen muss, wurde abgelehnt. Installiere das Programm und sein JDK neu.</translation>
    </message>
    <message>
        <source>A class and a test were compiled and run.</source>
        <translation>Eine Klasse und ein Test wurden kompiliert und ausgeführt.</translation>
    </message>
    <message>
        <source>The pack in %1 is damaged. Install the program again.</source>
        <translation>Das Paket in %1 ist beschädigt. Installiere das Programm neu.</translation>
    </message>
    <message>
        <source>The course is missing from %1. Install the program again.</source>
        <translation>Der Kurs fehlt in %1. Installiere das Programm neu.</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) in %1</source>
        <translation>
            <numerusform>%n Übung in %1</numerusform>
            <numerusform>%n Übungen in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Games can be read and stored in %1</source>
        <translation>In %1 lassen sich Spiele lesen und speichern</translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>Java libraries</source>
        <translation>Java-Bibliotheken</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Trial move</source>
        <translation>Probezug</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>It needs the JDK, the Java libraries and the sandbox.</source>
        <translation>Dafür sind das JDK, die Java-Bibliotheken und die Sandbox nötig.</translation>
    </message>
    <message>
        <source>Everything is ready to play.</source>
        <translation>Alles ist bereit zum Spielen.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) must be mended.</source>
        <translation>
            <numerusform>%n Problem muss behoben werden.</numerusform>
            <numerusform>%n Probleme müssen behoben werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The one in %1 is too old.</source>
        <translation>Das in %1 ist zu alt.</translation>
    </message>
    <message>
        <source>The program&apos;s Java libraries are missing from %1. Install the program again. In a clone of the source, run ./play.</source>
        <translation>Die Java-Bibliotheken des Programms fehlen in %1. Installiere das Programm neu. Führe in einem Klon des Quelltexts ./play aus.</translation>
    </message>
    <message>
        <source>To be a translation, this file must be called %1.</source>
        <translation>Um als Übersetzung zu gelten, muss diese Datei %1 heißen.</translation>
    </message>
    <message numerus="yes">
        <source>These hints are not shown: the original has %n hint(s), and this has %1.</source>
        <translation>
            <numerusform>Diese Tipps werden nicht gezeigt: Das Original hat %n Tipp, und hier sind es %1.</numerusform>
            <numerusform>Diese Tipps werden nicht gezeigt: Das Original hat %n Tipps, und hier sind es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not shown: no chapter of pack.toml has the title &quot;%1&quot;.</source>
        <translation>Das wird nicht gezeigt: Kein Kapitel in pack.toml hat den Titel „%1“.</translation>
    </message>
    <message>
        <source>User namespaces are switched off. An administrator can switch them on:</source>
        <translation>User-Namespaces sind abgeschaltet. Die Systemverwaltung kann sie einschalten:</translation>
    </message>
    <message>
        <source>AppArmor restricts user namespaces here, as on Ubuntu 24.04 and later. An administrator can allow them for bubblewrap, and so for every program that uses it:</source>
        <translation>AppArmor schränkt hier User-Namespaces ein, wie unter Ubuntu ab 24.04. Die Systemverwaltung kann sie für bubblewrap erlauben und damit für jedes Programm, das es verwendet:</translation>
    </message>
    <message>
        <source>Ask the administrator to allow unprivileged user namespaces. A container or a chroot often forbids them.</source>
        <translation>Bitte die Systemverwaltung, unprivilegierte User-Namespaces zu erlauben. Ein Container oder ein Chroot verbietet sie oft.</translation>
    </message>
    <message>
        <source>Mutants and tests run in a sandbox, which needs bubblewrap. Install it, on Debian with:</source>
        <translation>Mutanten und Tests laufen in einer Sandbox, und die braucht bubblewrap. Installiere es, unter Debian mit:</translation>
    </message>
    <message>
        <source>Mutants and tests run in a sandbox, and this system does not let bubblewrap make one (%1).</source>
        <translation>Mutanten und Tests laufen in einer Sandbox, und dieses System lässt bubblewrap keine anlegen (%1).</translation>
    </message>
    <message>
        <source>These mutants are of the kinds that got past your tests most often, and each of them can be killed. Kill them all, then end the game to see how you did.</source>
        <translation>Diese Mutanten sind von den Arten, die deinen Tests am häufigsten entwischt sind, und jeder lässt sich töten. Töte sie alle und beende dann das Spiel, um zu sehen, wie du warst.</translation>
    </message>
    <message>
        <source>Weak spots in %1</source>
        <translation>Schwachstellen in %1</translation>
    </message>
    <message>
        <source>None of these classes has a mutant of those kinds that can be killed.</source>
        <translation>Keine dieser Klassen hat einen tötbaren Mutanten dieser Arten.</translation>
    </message>
    <message>
        <source>%1 is too large for a profile, which may have %2 MB.</source>
        <translation>%1 ist zu groß für ein Profil, das höchstens %2 MB haben darf.</translation>
    </message>
    <message>
        <source>%1 is not an exported profile, or is damaged: it is not JSON in UTF-8 (%2, at byte %3).</source>
        <translation>%1 ist kein exportiertes Profil oder ist beschädigt: Es ist kein JSON in UTF-8 (%2, bei Byte %3).</translation>
    </message>
    <message>
        <source>%1 is not an exported profile of Mutant Duel: its &quot;kind&quot;, &quot;format&quot; or &quot;uid&quot; is missing or wrong.</source>
        <translation>%1 ist kein exportiertes Profil von Mutant Duel: &quot;kind&quot;, &quot;format&quot; oder &quot;uid&quot; fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Mutant Duel. Update the program.</source>
        <translation>%1 stammt aus einer neueren Version von Mutant Duel. Aktualisiere das Programm.</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export of this profile. Choose another name.</source>
        <translation>%1 existiert und ist kein früherer Export dieses Profils. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The profile is too large to export: its file may have %1 MB. Delete some games first.</source>
        <translation>Das Profil ist zu groß für den Export: Seine Datei darf %1 MB haben. Lösche zuerst einige Spiele.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) begun</source>
        <translation>
            <numerusform>%n Übung begonnen</numerusform>
            <numerusform>%n Übungen begonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile is in %1 (%2).</source>
        <translation>Das Profil liegt in %1 (%2).</translation>
    </message>
    <message>
        <source>Game %1 is damaged, and was left out.</source>
        <translation>Spiel %1 ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Nothing was imported.</source>
        <translation>%1 ist beschädigt (%2). Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>The profile %1 is up to date: the file has no game, move or attempt that it lacks.</source>
        <translation>Das Profil %1 ist aktuell: Die Datei enthält kein Spiel, keinen Zug und keinen Versuch, die ihm fehlen.</translation>
    </message>
    <message>
        <source>The profile %1 is imported. New or played on: %2, %3.</source>
        <translation>Das Profil %1 ist importiert. Neu oder weitergespielt: %2, %3.</translation>
    </message>
    <message>
        <source>an entry of &quot;%1&quot; comes twice, or belongs to nothing</source>
        <translation>ein Eintrag von &quot;%1&quot; kommt doppelt vor oder gehört zu nichts</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Andere Änderungen</translation>
    </message>
    <message>
        <source>Then look at %1.</source>
        <translation>Sieh dir dann %1 an.</translation>
    </message>
    <message>
        <source>Game %1 in the database %2 is damaged, and was left as it is. The other games can still be played. Restore the file from a backup, or delete this game.</source>
        <translation>Spiel %1 in der Datenbank %2 ist beschädigt und blieb unverändert. Die anderen Spiele lassen sich weiter spielen. Stelle die Datei aus einer Sicherung wieder her oder lösche dieses Spiel.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>This profile has been deleted. Go back to Home, and choose another.</source>
        <translation>Dieses Profil wurde gelöscht. Geh zurück zur Startseite und wähle ein anderes.</translation>
    </message>
    <message>
        <source>A name has at most %1 printable characters.</source>
        <translation>Ein Name hat höchstens %1 druckbare Zeichen.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a profile named %1.</source>
        <translation>Es gibt schon ein Profil namens %1.</translation>
    </message>
    <message>
        <source>it has no profile</source>
        <translation>sie hat kein Profil</translation>
    </message>
    <message>
        <source>There is no profile named %1. The profiles are: %2.</source>
        <translation>Es gibt kein Profil namens %1. Die Profile sind: %2.</translation>
    </message>
    <message>
        <source>Files and folders to mutate, separated by colons</source>
        <translation>Zu mutierende Dateien und Ordner, mit : getrennt</translation>
    </message>
    <message>
        <source>Java: tests, separated by colons</source>
        <translation>Java: Tests, mit : getrennt</translation>
    </message>
    <message>
        <source>This pack has no snapshot yet. One is taken before you edit it, and whenever you ask.</source>
        <translation>Dieses Paket hat noch keinen Schnappschuss. Einer wird angelegt, bevor du es bearbeitest, und wann immer du willst.</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>Ergebnis der Prüfung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Check the set-up</source>
        <translation>Installation prüfen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>What Mutant Duel needs</source>
        <translation>Was Mutant Duel braucht</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message numerus="yes">
        <source>and %n more overload(s)</source>
        <translation>
            <numerusform>und %n weitere Überladung</numerusform>
            <numerusform>und %n weitere Überladungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>This name is not declared here, in the class or in a helper.</source>
        <translation>Dieser Name ist weder hier noch in der Klasse oder einer Hilfsklasse deklariert.</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>Deklaration</translation>
    </message>
    <message>
        <source>Declaration of %1</source>
        <translation>Deklaration von %1</translation>
    </message>
    <message>
        <source>Alt+Enter offers an import.</source>
        <translation>Alt+Eingabe bietet einen Import an.</translation>
    </message>
    <message>
        <source>Ctrl+Space suggests what to write.</source>
        <translation>Strg+Leertaste macht Vorschläge.</translation>
    </message>
    <message>
        <source>The text cannot be checked as you type. %1</source>
        <translation>Der Text lässt sich beim Tippen nicht prüfen. %1</translation>
    </message>
    <message>
        <source>Method name</source>
        <translation>Methodenname</translation>
    </message>
    <message>
        <source>Go to a method</source>
        <translation>Zu einer Methode springen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Prüfung beim Tippen</translation>
    </message>
    <message>
        <source>Calls into the class are counted as they are written. Try counts them as they run.</source>
        <translation>Aufrufe der Klasse werden so gezählt, wie sie dastehen. Die Probe zählt sie beim Ausführen.</translation>
    </message>
    <message>
        <source>F8 shows each problem in full.</source>
        <translation>F8 zeigt jedes Problem in voller Länge.</translation>
    </message>
    <message numerus="yes">
        <source>%n assertion(s) too many</source>
        <translation>
            <numerusform>%n Assertion zu viel</numerusform>
            <numerusform>%n Assertions zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assertion(s) left</source>
        <translation>
            <numerusform>noch %n Assertion</numerusform>
            <numerusform>noch %n Assertions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) too many</source>
        <translation>
            <numerusform>%n Aufruf zu viel</numerusform>
            <numerusform>%n Aufrufe zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) left</source>
        <translation>
            <numerusform>noch %n Aufruf</numerusform>
            <numerusform>noch %n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>an empty text</source>
        <translation>ein leerer Text</translation>
    </message>
    <message>
        <source>It may add little: it reaches no line with a live mutant, and none that the tests so far miss.</source>
        <translation>Er bringt vielleicht wenig: Er erreicht keine Zeile mit einem lebenden Mutanten und keine, die die bisherigen Tests auslassen.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Analysis</source>
        <comment>glossary</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Mutation testing of a whole project: many mutants are made in a copy of it, and its own tests run on each.</source>
        <translation>Mutationstesten für ein ganzes Projekt: In einer Kopie werden viele Mutanten erzeugt, und auf jedem laufen die Tests des Projekts.</translation>
    </message>
    <message>
        <source>Assertion</source>
        <comment>glossary</comment>
        <translation>Assertion</translation>
    </message>
    <message>
        <source>A check in a test, such as assertEquals, that fails if a value is not the expected one. A game limits how many a test may have.</source>
        <translation>Eine Prüfung in einem Test, etwa assertEquals, die fehlschlägt, wenn ein Wert nicht der erwartete ist. Ein Spiel begrenzt, wie viele ein Test haben darf.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <comment>glossary</comment>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>The side that hands in mutants. It scores when tests miss them.</source>
        <translation>Die Seite, die Mutanten einreicht. Sie punktet, wenn Tests diese übersehen.</translation>
    </message>
    <message>
        <source>Claim</source>
        <comment>glossary</comment>
        <translation>Einspruch</translation>
    </message>
    <message>
        <source>The defender&apos;s statement that a live mutant is equivalent. The attacker accepts it, and the mutant falls to 0 points, or answers with a proof.</source>
        <translation>Die Behauptung des Verteidigers, ein lebender Mutant sei äquivalent. Der Angreifer nimmt sie an, dann fällt der Mutant auf 0 Punkte, oder er antwortet mit einem Beweis.</translation>
    </message>
    <message>
        <source>Class under test</source>
        <comment>glossary</comment>
        <translation>Getestete Klasse</translation>
    </message>
    <message>
        <source>The Java class that a game is played on. It counts as correct: every test must pass on it.</source>
        <translation>Die Java-Klasse, mit der gespielt wird. Sie gilt als korrekt: Jeder Test muss auf ihr bestehen.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <comment>glossary</comment>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>The lines that tests reach, shaded green. A line can be reached and still not be checked.</source>
        <translation>Die Zeilen, die Tests erreichen, grün hinterlegt. Eine Zeile kann erreicht und trotzdem ungeprüft sein.</translation>
    </message>
    <message>
        <source>Defender</source>
        <comment>glossary</comment>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>The side that hands in tests. It scores when they kill mutants.</source>
        <translation>Die Seite, die Tests einreicht. Sie punktet, wenn diese Mutanten töten.</translation>
    </message>
    <message>
        <source>Equivalent mutant</source>
        <comment>glossary</comment>
        <translation>Äquivalenter Mutant</translation>
    </message>
    <message>
        <source>A mutant that no test could tell from the class, although its code differs. Nobody can kill it.</source>
        <translation>Ein Mutant, den kein Test von der Klasse unterscheiden könnte, obwohl sein Code anders ist. Niemand kann ihn töten.</translation>
    </message>
    <message>
        <source>Execute</source>
        <comment>glossary</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>A test executes a mutant if it reaches a statement that the mutant changes. If the test still passes, the mutant gains a point.</source>
        <translation>Ein Test führt einen Mutanten aus, wenn er eine Anweisung erreicht, die der Mutant ändert. Besteht der Test trotzdem, erhält der Mutant einen Punkt.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <comment>glossary</comment>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>The rule that neither tests nor mutants may bring in the clock, randomness, threads, files, the network or reflection.</source>
        <translation>Die Regel, dass weder Tests noch Mutanten die Uhr, den Zufall, Threads, Dateien, das Netzwerk oder Reflection ins Spiel bringen dürfen.</translation>
    </message>
    <message>
        <source>Given</source>
        <comment>glossary</comment>
        <translation>Vorgegeben</translation>
    </message>
    <message>
        <source>A mutant or a test that an exercise starts with. It belongs to no player.</source>
        <translation>Ein Mutant oder Test, mit dem eine Übung beginnt. Er gehört niemandem.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <comment>glossary</comment>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>One file with your name and your work on a pack, for your teacher to grade.</source>
        <translation>Eine Datei mit deinem Namen und deiner Arbeit an einem Paket, die deine Lehrkraft bewertet.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>glossary</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A step towards a solution. It costs no points, but the result and a hand-in list it.</source>
        <translation>Ein Schritt zur Lösung. Er kostet keine Punkte, steht aber im Ergebnis und in einer Abgabe.</translation>
    </message>
    <message>
        <source>Kill</source>
        <comment>glossary</comment>
        <translation>Töten</translation>
    </message>
    <message>
        <source>A test kills a mutant if it passes on the class, and fails, throws or never ends on the mutant. It earns the mutant&apos;s points.</source>
        <translation>Ein Test tötet einen Mutanten, wenn er auf der Klasse besteht und auf dem Mutanten fehlschlägt, eine Exception wirft oder nie endet. Er erhält dessen Punkte.</translation>
    </message>
    <message>
        <source>Kill matrix</source>
        <comment>glossary</comment>
        <translation>Kill-Matrix</translation>
    </message>
    <message>
        <source>A table of tests and mutants that shows which test kills which mutant.</source>
        <translation>Eine Tabelle aus Tests und Mutanten, die zeigt, welcher Test welchen Mutanten tötet.</translation>
    </message>
    <message>
        <source>Live mutant</source>
        <comment>glossary</comment>
        <translation>Lebender Mutant</translation>
    </message>
    <message>
        <source>A mutant that no test or proof has killed, and that has not been accepted as equivalent. One that is alive at the end is a survivor.</source>
        <translation>Ein Mutant, den kein Test und kein Beweis getötet hat und der nicht als äquivalent anerkannt ist. Lebt er am Ende noch, ist er ein Überlebender.</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>glossary</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>An exercise that is a whole game, with rounds and points.</source>
        <translation>Eine Übung, die ein ganzes Spiel ist, mit Runden und Punkten.</translation>
    </message>
    <message>
        <source>Mutant</source>
        <comment>glossary</comment>
        <translation>Mutant</translation>
    </message>
    <message>
        <source>A copy of the class under test with a small change that is meant as a bug, such as &lt;= in place of &lt;.</source>
        <translation>Eine Kopie der getesteten Klasse mit einer kleinen Änderung, die ein Fehler sein soll, etwa &lt;= statt &lt;.</translation>
    </message>
    <message>
        <source>Mutation score</source>
        <comment>glossary</comment>
        <translation>Mutations-Score</translation>
    </message>
    <message>
        <source>The share of an analysis&apos;s mutants that the tests kill.</source>
        <translation>Der Anteil der Mutanten einer Analyse, den die Tests töten.</translation>
    </message>
    <message>
        <source>Mutation testing</source>
        <comment>glossary</comment>
        <translation>Mutationstesten</translation>
    </message>
    <message>
        <source>Judging tests by planting bugs and seeing which of them the tests notice.</source>
        <translation>Tests beurteilen, indem man Fehler einbaut und nachsieht, welche davon die Tests bemerken.</translation>
    </message>
    <message>
        <source>Operator</source>
        <comment>glossary</comment>
        <translation>Operator</translation>
    </message>
    <message>
        <source>A recipe by which the computer makes mutants, such as turning + into -.</source>
        <translation>Ein Rezept, nach dem der Computer Mutanten erzeugt, etwa aus + ein - zu machen.</translation>
    </message>
    <message>
        <source>Pack</source>
        <comment>glossary</comment>
        <translation>Paket</translation>
    </message>
    <message>
        <source>A set of exercises in chapters, which a teacher hands out as a zip or through git.</source>
        <translation>Eine Sammlung von Übungen in Kapiteln, die eine Lehrkraft als Zip-Datei oder über Git verteilt.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>glossary</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>A game with no turns, in which one person plays both sides.</source>
        <translation>Ein Spiel ohne Zugfolge, in dem eine Person beide Seiten spielt.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>glossary</comment>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>The attacker&apos;s answer to a claim: a test that kills the claimed mutant, and so shows that it is not equivalent.</source>
        <translation>Die Antwort des Angreifers auf einen Einspruch: ein Test, der den angefochtenen Mutanten tötet und so zeigt, dass er nicht äquivalent ist.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <comment>glossary</comment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>An exercise with one goal and no points: kill the given mutants, slip a mutant past the given tests, or judge an equivalence.</source>
        <translation>Eine Übung mit einem Ziel und ohne Punkte: die vorgegebenen Mutanten töten, einen Mutanten an den vorgegebenen Tests vorbeibringen oder eine Äquivalenz beurteilen.</translation>
    </message>
    <message>
        <source>Referee</source>
        <comment>glossary</comment>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>The part of the program that looks for a test that kills a mutant, or shows that there is none. It may stay undecided.</source>
        <translation>Der Teil des Programms, der einen Test sucht, der einen Mutanten tötet, oder zeigt, dass es keinen gibt. Die Frage kann auch ungeklärt bleiben.</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>glossary</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>One mutant, then one test. Either side may pass.</source>
        <translation>Ein Mutant, dann ein Test. Jede Seite darf passen.</translation>
    </message>
    <message>
        <source>Rule level</source>
        <comment>glossary</comment>
        <translation>Regelstufe</translation>
    </message>
    <message>
        <source>How much a mutant may change: relaxed, moderate or strict.</source>
        <translation>Wie viel ein Mutant ändern darf: locker, mittel oder streng.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <comment>glossary</comment>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>The closed room in which classes, mutants and tests run, with no way to your files or the network.</source>
        <translation>Der geschlossene Raum, in dem Klassen, Mutanten und Tests laufen, ohne Weg zu deinen Dateien oder ins Netzwerk.</translation>
    </message>
    <message>
        <source>Survive</source>
        <comment>glossary</comment>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>A mutant survives a test that passes on it.</source>
        <translation>Ein Mutant überlebt einen Test, der auf ihm besteht.</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>glossary</comment>
        <translation>Test</translation>
    </message>
    <message>
        <source>A JUnit class with one test method, without loops or branches, that passes on the class under test.</source>
        <translation>Eine JUnit-Klasse mit einer Testmethode, ohne Schleifen und Verzweigungen, die auf der getesteten Klasse besteht.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>glossary</comment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The moves of a game so far, with the reason for every point.</source>
        <translation>Die bisherigen Züge eines Spiels, mit dem Grund für jeden Punkt.</translation>
    </message>
    <message>
        <source>Untouched mutant</source>
        <comment>glossary</comment>
        <translation>Unberührter Mutant</translation>
    </message>
    <message>
        <source>A mutant that has never gained a point from a test. Killing it earns one point more.</source>
        <translation>Ein Mutant, der noch nie durch einen Test gepunktet hat. Ihn zu töten bringt einen Punkt mehr.</translation>
    </message>
    <message>
        <source>View</source>
        <comment>glossary</comment>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>What each side may see. In the open view both read the other&apos;s code; in the hidden view they see only coverage and lines.</source>
        <translation>Was jede Seite sehen darf. Bei offener Sicht lesen beide den Code der anderen; bei verdeckter sehen sie nur Abdeckung und Zeilen.</translation>
    </message>
    <message>
        <source>Witness</source>
        <comment>glossary</comment>
        <translation>Zeuge</translation>
    </message>
    <message>
        <source>A test that kills a mutant, handed in with it by the attacker where the game requires that. It stays hidden until the end.</source>
        <translation>Ein Test, der einen Mutanten tötet und den der Angreifer mit ihm einreicht, wenn das Spiel es verlangt. Er bleibt bis zum Ende verdeckt.</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Wort suchen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>No entry has that word.</source>
        <translation>Kein Eintrag enthält dieses Wort.</translation>
    </message>
    <message>
        <source>F1, Shift+F1, Ctrl+K</source>
        <translation>F1, Umschalt+F1, Strg+K</translation>
    </message>
    <message>
        <source>Rules, glossary, this list</source>
        <translation>Regeln, Glossar, diese Liste</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>A game&apos;s timeline, a puzzle&apos;s attempts or a pack&apos;s history</source>
        <translation>Der Verlauf eines Spiels, die Versuche eines Rätsels oder die Historie eines Pakets</translation>
    </message>
    <message>
        <source>Leave the page, go to Home</source>
        <translation>Die Seite verlassen, zur Startseite</translation>
    </message>
    <message>
        <source>Ctrl+N, Ctrl+O</source>
        <translation>Strg+N, Strg+O</translation>
    </message>
    <message>
        <source>Start a new game, open a class or a pack</source>
        <translation>Ein neues Spiel starten, eine Klasse oder ein Paket öffnen</translation>
    </message>
    <message>
        <source>Ctrl+Comma, F11, Ctrl+Q</source>
        <translation>Strg+Komma, F11, Strg+Q</translation>
    </message>
    <message>
        <source>Settings, full screen, quit</source>
        <translation>Einstellungen, Vollbild, beenden</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Strg+Leertaste</translation>
    </message>
    <message>
        <source>Suggest what to write; Enter or Tab takes the suggestion</source>
        <translation>Vorschläge zeigen; Eingabe oder Tab übernimmt den Vorschlag</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Space</source>
        <translation>Strg+Umschalt+Leertaste</translation>
    </message>
    <message>
        <source>Show the parameters of the call</source>
        <translation>Die Parameter des Aufrufs zeigen</translation>
    </message>
    <message>
        <source>F8, Shift+F8</source>
        <translation>F8, Umschalt+F8</translation>
    </message>
    <message>
        <source>Next problem, previous problem</source>
        <translation>Nächstes Problem, vorheriges Problem</translation>
    </message>
    <message>
        <source>Alt+Enter</source>
        <translation>Alt+Eingabe</translation>
    </message>
    <message>
        <source>Import a name that is not found</source>
        <translation>Einen Namen importieren, der nicht gefunden wird</translation>
    </message>
    <message>
        <source>F12, Ctrl+click</source>
        <translation>F12, Strg+Klick</translation>
    </message>
    <message>
        <source>Go to where a name is declared</source>
        <translation>Zur Deklaration eines Namens springen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Strg+Umschalt+O</translation>
    </message>
    <message>
        <source>Larger text, smaller text, normal size</source>
        <translation>Größerer Text, kleinerer Text, normale Größe</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>This game is open in another window. Go on there, or leave it there and try again.</source>
        <translation>Dieses Spiel ist in einem anderen Fenster geöffnet. Mach dort weiter, oder verlasse es dort und versuche es erneut.</translation>
    </message>
    <message>
        <source>This puzzle is open in another window. Go on there, or leave it there and try again.</source>
        <translation>Dieses Rätsel ist in einem anderen Fenster geöffnet. Mach dort weiter, oder verlasse es dort und versuche es erneut.</translation>
    </message>
    <message>
        <source>Drop one thing at a time. A class finds its helper classes in its own folder.</source>
        <translation>Zieh immer nur eines hierher. Eine Klasse findet ihre Hilfsklassen in ihrem eigenen Ordner.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Install a copy beside your other packs.</source>
        <translation>Eine Kopie neben deinen anderen Paketen installieren.</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Work on this folder as its author.</source>
        <translation>An diesem Ordner selbst weiterschreiben.</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your games, progress, packs and settings are in</source>
        <translation>Deine Spiele, dein Fortschritt, deine Pakete und Einstellungen liegen in</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Version %1, mit Qt %2</translation>
    </message>
    <message>
        <source>A game that teaches mutation testing: one side plants bugs in a Java class, and the other catches them with JUnit tests.</source>
        <translation>Ein Spiel, mit dem man Mutationstesten lernt: Eine Seite baut Fehler in eine Java-Klasse ein, die andere fängt sie mit JUnit-Tests.</translation>
    </message>
    <message>
        <source>The computer plays with mutation operators, a search and the solver Z3, all on this machine. None of your work is sent anywhere.</source>
        <translation>Der Computer spielt mit Mutationsoperatoren, einer Suche und dem Solver Z3, alles auf diesem Rechner. Nichts von deiner Arbeit wird irgendwohin gesendet.</translation>
    </message>
    <message>
        <source>The German texts were translated by a language model.</source>
        <translation>Die deutschen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About Mutant Duel</source>
        <translation>Über Mutant Duel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Open a class or a pack…</source>
        <translation>&amp;Klasse oder Paket öffnen…</translation>
    </message>
    <message>
        <source>Open a class or a pack</source>
        <translation>Klasse oder Paket öffnen</translation>
    </message>
    <message>
        <source>Classes and packs (*.java *.zip pack.toml)</source>
        <translation>Klassen und Pakete (*.java *.zip pack.toml)</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Choose a pack&apos;s or a project&apos;s folder</source>
        <translation>Wähle den Ordner eines Pakets oder Projekts</translation>
    </message>
    <message>
        <source>&amp;Install a pack…</source>
        <translation>Paket &amp;installieren…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Größerer Text</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>&amp;Kleinerer Text</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Colours of the system</source>
        <translation>&amp;Farben des Systems</translation>
    </message>
    <message>
        <source>L&amp;ight</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Author a pack</source>
        <translation>Paket &amp;erstellen</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins</source>
        <translation>Abgaben &amp;bewerten</translation>
    </message>
    <message>
        <source>Analyse a &amp;project</source>
        <translation>&amp;Projekt analysieren</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Mutant Duel</source>
        <translation>Über &amp;Mutant Duel</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Menüleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Mutant Duel opens a .java file, a pack as a zip or a folder, and the folder of a project to analyse.</source>
        <translation>%1 lässt sich nicht öffnen. Mutant Duel öffnet eine .java-Datei, ein Paket als Zip-Datei oder Ordner und den Ordner eines Projekts zum Analysieren.</translation>
    </message>
    <message>
        <source>Problem with the settings</source>
        <translation>Problem mit den Einstellungen</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A game or another page that is open changes when you open it again.</source>
        <translation>Ein Spiel oder eine andere offene Seite ändert sich, wenn du sie wieder öffnest.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Of the whole window. Ctrl++ and Ctrl+- change it on any page.</source>
        <translation>Für das ganze Fenster. Strg++ und Strg+- ändern sie auf jeder Seite.</translation>
    </message>
    <message>
        <source>Same as the text</source>
        <translation>Wie der Text</translation>
    </message>
    <message>
        <source>%1 pt larger</source>
        <translation>%1 pt größer</translation>
    </message>
    <message>
        <source>%1 pt smaller</source>
        <translation>%1 pt kleiner</translation>
    </message>
    <message>
        <source>Code size</source>
        <translation>Codegröße</translation>
    </message>
    <message>
        <source>Of the editors alone, as for a projector. Ctrl and the mouse wheel change it.</source>
        <translation>Nur für die Editoren, etwa für einen Beamer. Strg und das Mausrad ändern sie.</translation>
    </message>
    <message>
        <source>This text is too intricate to be formatted, so it is shown as it was written.</source>
        <translation>Dieser Text ist zu verschachtelt zum Formatieren und wird deshalb so gezeigt, wie er geschrieben wurde.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so your settings last only until you close the window.</source>
        <translation>%1 lässt sich nicht schreiben, deshalb gelten deine Einstellungen nur, bis du das Fenster schließt.</translation>
    </message>
    <message>
        <source>Java: do not try to prove survivors equivalent</source>
        <translation>Java: nicht versuchen, Überlebende als äquivalent zu beweisen</translation>
    </message>
    <message>
        <source>Java: try much harder to prove survivors equivalent, which can take minutes</source>
        <translation>Java: viel gründlicher versuchen, Überlebende als äquivalent zu beweisen; das kann Minuten dauern</translation>
    </message>
    <message>
        <source>serialisation</source>
        <translation>Serialisierung</translation>
    </message>
    <message>
        <source>%1 is always finite</source>
        <translation>%1 ist immer endlich</translation>
    </message>
    <message>
        <source>Expected: %1. Actual: %2.</source>
        <translation>Erwartet: %1. Tatsächlich: %2.</translation>
    </message>
    <message>
        <source>The survivors of %1</source>
        <translation>Die Überlebenden von %1</translation>
    </message>
    <message>
        <source>These mutants got past the tests of your last game, and each of them can be killed. Kill them all, then end the game.</source>
        <translation>Diese Mutanten sind den Tests deines letzten Spiels entwischt, und jeder lässt sich töten. Töte sie alle und beende dann das Spiel.</translation>
    </message>
    <message>
        <source>Problem with the debrief</source>
        <translation>Problem mit der Auswertung</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Mutants and tests</source>
        <translation>Mutanten und Tests</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Looking into the game</source>
        <translation>Das Spiel wird ausgewertet</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <translation>Nächste Stufe: %1</translation>
    </message>
    <message>
        <source>The same side, against a stronger computer</source>
        <translation>Dieselbe Seite, gegen einen stärkeren Computer</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML…</translation>
    </message>
    <message>
        <source>Save the debrief</source>
        <translation>Auswertung speichern</translation>
    </message>
    <message>
        <source>The debrief will be saved as soon as the referee has finished. Stay on this page until then.</source>
        <translation>Die Auswertung wird gespeichert, sobald der Schiedsrichter fertig ist. Bleib so lange auf dieser Seite.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Show only these</source>
        <translation>Nur diese zeigen</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>Der Test</translation>
    </message>
    <message>
        <source>Every test against every mutant</source>
        <translation>Jeder Test gegen jeden Mutanten</translation>
    </message>
    <message>
        <source>Running every test against every mutant…</source>
        <translation>Jeder Test läuft gegen jeden Mutanten…</translation>
    </message>
    <message>
        <source>This mutant is still to be run.</source>
        <translation>Dieser Mutant muss noch ausgeführt werden.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>State changed</source>
        <translation>Zustand verändert</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>State not changed</source>
        <translation>Zustand unverändert</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>No mutant was planted in this game.</source>
        <translation>In diesem Spiel wurde kein Mutant eingebaut.</translation>
    </message>
    <message>
        <source>A practice game with the survivors that can be killed, and the tests so far</source>
        <translation>Ein Training mit den tötbaren Überlebenden und den bisherigen Tests</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) of %1 would make all the kills.</source>
        <translation>
            <numerusform>%n Test von %1 würde dieselben töten.</numerusform>
            <numerusform>%n Tests von %1 würden dieselben töten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Smallest suite</source>
        <translation>Kleinste Testsuite</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This game has neither a mutant nor a test.</source>
        <translation>Dieses Spiel hat weder einen Mutanten noch einen Test.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>The mutant or the test of a move will appear here.</source>
        <translation>Hier erscheint der Mutant oder der Test eines Zugs.</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Züge abspielen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Score chart</source>
        <translation>Diagramm des Punktestands</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Space, inside the brackets, shows the parameters.</source>
        <translation>Strg+Umschalt+Leertaste zeigt zwischen den Klammern die Parameter.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Written in full: %1.</source>
        <translation>Ausgeschrieben: %1.</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>Umbenennen (F2)</translation>
    </message>
    <message>
        <source>Delete (Del)</source>
        <translation>Löschen (Entf)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Rename the game</source>
        <translation>Spiel umbenennen</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete %1 (%2) with all its mutants and tests? This cannot be undone.</source>
        <translation>%1 (%2) mit allen Mutanten und Tests löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>It will no longer count for its exercise, or for a hand-in.</source>
        <translation>Es zählt dann nicht mehr für seine Übung oder eine Abgabe.</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>Spiel löschen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>F2 renames the game, and Delete deletes it.</source>
        <translation>F2 benennt das Spiel um, und Entf löscht es.</translation>
    </message>
    <message>
        <source>Damaged: it cannot be opened</source>
        <translation>Beschädigt: lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Your history, progress and weak spots, and who is playing</source>
        <translation>Deine Spiele, dein Fortschritt, deine Schwachstellen und wer gerade spielt</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>Profil: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) finished</source>
        <translation>
            <numerusform>%n Spiel beendet</numerusform>
            <numerusform>%n Spiele beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 won against the computer</source>
        <translation>%1 von %2 gegen den Computer gewonnen</translation>
    </message>
    <message>
        <source>Course progress</source>
        <translation>Fortschritt im Kurs</translation>
    </message>
    <message>
        <source>Your games will appear here, the latest first.</source>
        <translation>Hier erscheinen deine Spiele, das neueste zuerst.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>New profile…</source>
        <translation>Neues Profil…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Name des Profils</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Profiles (*%1)</source>
        <translation>Profile (*%1)</translation>
    </message>
    <message>
        <source>Delete the profile %1 with all that it holds (%2)? This cannot be undone. To keep a copy, export it first.</source>
        <translation>Das Profil %1 mit allem darin (%2) löschen? Das lässt sich nicht rückgängig machen. Exportiere es vorher, wenn du eine Kopie behalten willst.</translation>
    </message>
    <message>
        <source>Delete the profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>missed %1 of %2</source>
        <translation>%1 von %2 übersehen</translation>
    </message>
    <message>
        <source>killed %1 of %1</source>
        <translation>%1 von %1 getötet</translation>
    </message>
    <message>
        <source>Practise the weak spots</source>
        <translation>Schwachstellen trainieren</translation>
    </message>
    <message>
        <source>What gets past you</source>
        <translation>Was dir entwischt</translation>
    </message>
    <message>
        <source>Kinds of mutant</source>
        <translation>Arten von Mutanten</translation>
    </message>
    <message>
        <source>A practice game with new mutants of the kinds that you miss most</source>
        <translation>Ein Training mit neuen Mutanten der Arten, die du am häufigsten übersiehst</translation>
    </message>
    <message>
        <source>Looking through your finished games…</source>
        <translation>Deine beendeten Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>Your games could not be looked through.</source>
        <translation>Deine Spiele ließen sich nicht durchsehen.</translation>
    </message>
    <message>
        <source>Finish a game as the defender, and the kinds of mutant that you miss will appear here.</source>
        <translation>Beende ein Spiel als Verteidiger, dann erscheinen hier die Arten von Mutanten, die du übersiehst.</translation>
    </message>
    <message>
        <source>Making mutants for you to practise on…</source>
        <translation>Mutanten für dein Training werden erzeugt…</translation>
    </message>
    <message>
        <source>A file or folder of tests</source>
        <translation>Eine Datei oder ein Ordner mit Tests</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>The tests now time out on the unchanged code too.</source>
        <translation>Die Tests überschreiten jetzt auch auf dem unveränderten Code die Zeit.</translation>
    </message>
    <message>
        <source>Without a sandbox, this project&apos;s build, its tests and its mutants run with your own rights: they can change your files and reach the network.</source>
        <translation>Ohne Sandbox laufen der Build dieses Projekts, seine Tests und seine Mutanten mit deinen eigenen Rechten: Sie können deine Dateien ändern und ins Netzwerk gelangen.</translation>
    </message>
    <message>
        <source>Run this project without a sandbox</source>
        <translation>Projekt ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Small bugs are planted in a copy of your code, one at a time, and your tests run on each. The project&apos;s own build and tests run in a sandbox, and your files are never written to.</source>
        <translation>In eine Kopie deines Codes werden nacheinander kleine Fehler eingebaut, und deine Tests laufen auf jedem. Build und Tests des Projekts laufen in einer Sandbox, und deine Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Play your exercise as a student; run an analysis again</source>
        <translation>Deine Übung probespielen; eine Analyse neu starten</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+4, Ctrl+S</source>
        <translation>Alt+1 bis Alt+4, Strg+S</translation>
    </message>
    <message>
        <source>In a debrief, its four parts, and saving it</source>
        <translation>In einer Auswertung: ihre vier Teile, und sie speichern</translation>
    </message>
    <message>
        <source>&amp;Suggest what to write</source>
        <translation>&amp;Vorschläge zeigen</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>C&amp;omment lines out, or back in</source>
        <translation>&amp;Zeilen aus- oder einkommentieren</translation>
    </message>
    <message>
        <source>&amp;Leave the editor</source>
        <translation>E&amp;ditor verlassen</translation>
    </message>
    <message>
        <source>P&amp;rofiles</source>
        <translation>P&amp;rofile</translation>
    </message>
    <message>
        <source>&amp;Check the set-up</source>
        <translation>&amp;Installation prüfen</translation>
    </message>
    <message>
        <source>The Java worker did not answer in time.</source>
        <translation>Der Java-Prozess hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>Test %1 gives no verdict on mutant %2.</source>
        <translation>Test %1 liefert auf Mutant %2 kein Urteil.</translation>
    </message>
    <message>
        <source>Test %1 is flaky: it no longer passes on the class every time. It scores nothing from now on.</source>
        <translation>Test %1 ist instabil: Er besteht auf der Klasse nicht mehr jedes Mal. Von jetzt an bringt er keine Punkte.</translation>
    </message>
    <message>
        <source>Test %1 does not compile with today&apos;s test libraries. It keeps its points and kills, but cannot meet new mutants.</source>
        <translation>Test %1 lässt sich mit den heutigen Testbibliotheken nicht kompilieren. Er behält seine Punkte und was er getötet hat, läuft aber auf keinem neuen Mutanten.</translation>
    </message>
    <message>
        <source>This needs Java %1, and the JDK in use has Java %2. Install JDK %1 or later and, if JAVA_HOME is set, point it there.</source>
        <translation>Dafür ist Java %1 nötig, und das verwendete JDK hat Java %2. Installiere JDK %1 oder neuer. Falls JAVA_HOME gesetzt ist, lass es dorthin zeigen.</translation>
    </message>
    <message>
        <source>The file has methods outside any class. A test cannot call those: put &quot;public class %1 { … }&quot; around them.</source>
        <translation>Die Datei hat Methoden außerhalb jeder Klasse. Ein Test kann sie nicht aufrufen: Setze „public class %1 { … }“ darum.</translation>
    </message>
    <message>
        <source>The class does not compile as Java %1.</source>
        <translation>Die Klasse lässt sich nicht als Java %1 kompilieren.</translation>
    </message>
    <message>
        <source>The JDK in use has Java %1. A class that is written for a later Java needs a later JDK, up to %2.</source>
        <translation>Das verwendete JDK hat Java %1. Eine Klasse, die für ein neueres Java geschrieben ist, braucht ein neueres JDK, bis %2.</translation>
    </message>
    <message>
        <source>This test is flaky: it has both passed and failed on the class. Assert only what is the same in every run.</source>
        <translation>Dieser Test ist instabil: Er hat auf der Klasse schon bestanden und ist schon fehlgeschlagen. Prüfe nur, was in jedem Lauf gleich ist.</translation>
    </message>
    <message>
        <source>This test does not kill the mutant: it fails on it only some of the time.</source>
        <translation>Dieser Test tötet den Mutanten nicht: Er schlägt auf ihm nur manchmal fehl.</translation>
    </message>
    <message>
        <source>This test depends on an order or a hash code that Java leaves to chance, such as that of a HashSet of enums or of Set.of. Compare sets and maps as a whole, or sort them first.</source>
        <translation>Dieser Test hängt von einer Reihenfolge oder einem Hashcode ab, die Java dem Zufall überlässt, etwa bei einem HashSet von Enums oder bei Set.of. Vergleiche Sets und Maps als Ganzes, oder sortiere sie vorher.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Ausgegeben wurde:</translation>
    </message>
    <message>
        <source>In test %1 the mutant already prints something else than the class, but nothing asserts it. Capture the output with System.setOut or System.setErr, and check it.</source>
        <translation>In Test %1 gibt der Mutant schon etwas anderes aus als die Klasse, aber nichts prüft es. Fange die Ausgabe mit System.setOut oder System.setErr ab und prüfe sie.</translation>
    </message>
    <message>
        <source>This class uses the clock or unseeded randomness, so a mutant counts only if a test can kill it every time. The referee found none. Send the mutant with a witness, which is a test that kills it, or make another change.</source>
        <translation>Diese Klasse verwendet die Uhr oder Zufall ohne Seed. Ein Mutant zählt deshalb nur, wenn ein Test ihn jedes Mal töten kann. Der Schiedsrichter hat keinen gefunden. Schicke den Mutanten mit einem Zeugen, also einem Test, der ihn tötet, oder ändere etwas anderes.</translation>
    </message>
    <message>
        <source>This class depends on %1. A test of what depends on that may be refused as flaky, and a mutant counts only if the referee or its witness kills it.</source>
        <translation>Diese Klasse verwendet %1. Ein Test, dessen Ergebnis davon abhängt, kann als instabil abgelehnt werden, und ein Mutant zählt nur, wenn der Schiedsrichter oder sein Zeuge ihn tötet.</translation>
    </message>
    <message>
        <source>The engine failed while it graded %1. No results were written or changed.</source>
        <translation>Die Engine ist beim Bewerten von %1 ausgefallen. Es wurden keine Ergebnisse geschrieben oder geändert.</translation>
    </message>
    <message>
        <source>The class uses the clock or unseeded randomness, and neither your solutions nor the referee can kill it every time.</source>
        <translation>Die Klasse verwendet die Uhr oder Zufall ohne Seed, und weder deine Lösungen noch der Schiedsrichter können ihn jedes Mal töten.</translation>
    </message>
    <message>
        <source>The class needs Java %1. Add &quot;java = %1&quot;, so that a student with an older JDK is told which one to install.</source>
        <translation>Die Klasse braucht Java %1. Ergänze &quot;java = %1&quot;, damit Studierende mit einem älteren JDK erfahren, welches sie installieren müssen.</translation>
    </message>
    <message>
        <source>This exercise would be graded on no mutants. Add one to teacher/mutants that a test within the rules can kill, and that the given tests leave alive.</source>
        <translation>Diese Übung würde an keinem Mutanten bewertet. Lege einen in teacher/mutants ab, den ein regelgerechter Test töten kann und den die vorgegebenen Tests am Leben lassen.</translation>
    </message>
    <message>
        <source>statements before this(…) or super(…)</source>
        <translation>Anweisungen vor this(…) oder super(…)</translation>
    </message>
    <message>
        <source>Then look at what is printed to %1.</source>
        <translation>Sieh dir dann an, was auf %1 ausgegeben wird.</translation>
    </message>
    <message>
        <source>logging or the console</source>
        <translation>Logging oder die Konsole</translation>
    </message>
    <message>
        <source>mocks of static methods, constructors or singletons</source>
        <translation>Mocks von statischen Methoden, Konstruktoren oder Singletons</translation>
    </message>
    <message>
        <source>a part of a library that the rules do not list</source>
        <translation>einen Teil einer Bibliothek, den die Regeln nicht nennen</translation>
    </message>
    <message>
        <source>change the type of an instanceof or of a pattern</source>
        <translation>den Typ eines instanceof oder eines Patterns zu ändern</translation>
    </message>
    <message>
        <source>Fair play: a test may not have a library reach what is private (%1). Give the class its mocks through a constructor or a method, and assert what its methods return.</source>
        <translation>Fairplay: Ein Test darf keine Bibliothek an Privates heranlassen (%1). Übergib der Klasse ihre Mocks über einen Konstruktor oder eine Methode, und prüfe, was ihre Methoden zurückgeben.</translation>
    </message>
    <message>
        <source>A test may not mock an enum, a private or sealed type, or a final class of the JDK (%1). Use a real object of it.</source>
        <translation>Ein Test darf kein Enum, keinen privaten oder versiegelten Typ und keine finale Klasse des JDK mocken (%1). Nimm ein echtes Objekt davon.</translation>
    </message>
    <message>
        <source>The oldest that compiles the class</source>
        <translation>Die älteste, die zur Klasse passt</translation>
    </message>
    <message>
        <source>Java level</source>
        <translation>Java-Version</translation>
    </message>
    <message>
        <source>What the class, mutants and tests may use. Students need a JDK that new.</source>
        <translation>Was Klasse, Mutanten und Tests verwenden dürfen. Studierende brauchen ein so neues JDK.</translation>
    </message>
    <message>
        <source>Fair play: a test may not bring in %1 (%2). Use plain assertions, matchers and mocks on what the class&apos;s methods return.</source>
        <translation>Fairplay: Ein Test darf %1 nicht ins Spiel bringen (%2). Prüfe mit einfachen Assertions, Matchern und Mocks, was die Methoden der Klasse zurückgeben.</translation>
    </message>
    <message>
        <source>The sources&apos; encoding (default: the project&apos;s, or else detected)</source>
        <translation>Die Kodierung der Quelltexte (Standard: die des Projekts, sonst wird sie erkannt)</translation>
    </message>
    <message>
        <source>The value is no whole number from %1 to %2.</source>
        <translation>Der Wert ist keine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The value has the wrong type.</source>
        <translation>Der Wert hat den falschen Typ.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <translation>Die Datei ist kein Text in UTF-8, UTF-16 oder Windows-1252.</translation>
    </message>
    <message>
        <source>The file is not text in %1, the declared encoding.</source>
        <translation>Die Datei ist kein Text in der angegebenen Kodierung %1.</translation>
    </message>
    <message>
        <source>%1 took the lead with move %2, and kept it.</source>
        <translation>%1 ging mit Zug %2 in Führung und blieb vorn.</translation>
    </message>
    <message>
        <source>This game has no player %1.</source>
        <translation>Dieses Spiel hat keinen Spieler %1.</translation>
    </message>
    <message>
        <source>This move is the other side&apos;s.</source>
        <translation>Dieser Zug steht der anderen Seite zu.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Game %1 was played by %2, and it is not clear which of them you are. Hand in under the name that you played with, or give your profile that name.</source>
        <translation>Spiel %1 haben %2 gespielt, und es ist unklar, wer davon du bist. Gib unter dem Namen ab, mit dem du gespielt hast, oder gib deinem Profil diesen Namen.</translation>
    </message>
    <message>
        <source>The Java worker has version %1 of the protocol, and the program has version %2. Install the program again.</source>
        <translation>Der Java-Prozess hat Version %1 des Protokolls, das Programm aber Version %2. Installiere das Programm neu.</translation>
    </message>
    <message>
        <source>Only the computer makes the computer&apos;s moves.</source>
        <translation>Die Züge des Computers macht nur der Computer.</translation>
    </message>
    <message>
        <source>The score board and the screen between turns are always dark.</source>
        <translation>Die Punktetafel und der Bildschirm zwischen den Zügen sind immer dunkel.</translation>
    </message>
    <message>
        <source>The teacher withholds the answer of %1, so no game can be played on it. Answer the puzzle in the window, under Learn.</source>
        <translation>Die Lehrkraft hält die Antwort von %1 zurück, deshalb lässt sich darauf kein Spiel spielen. Beantworte das Rätsel im Fenster unter „Lernen“.</translation>
    </message>
    <message>
        <source>See what grading would make of your own files, before you send them</source>
        <translation>Sieh vor der Abgabe, was die Bewertung aus deinen Dateien machen würde</translation>
    </message>
    <message>
        <source>A JUnit file, a hand-in, a folder or a zip</source>
        <translation>Eine JUnit-Datei, eine Abgabe, ein Ordner oder ein Zip</translation>
    </message>
    <message>
        <source>Upload these, in this order: %1</source>
        <translation>Lade diese Dateien in dieser Reihenfolge hoch: %1</translation>
    </message>
    <message>
        <source>Give an exercise&apos;s name, &quot;=&quot; and a whole number from 0 to %1.</source>
        <translation>Gib den Namen einer Übung, „=“ und eine ganze Zahl von 0 bis %1 an.</translation>
    </message>
    <message>
        <source>--chapter goes with --pack, not with --exercise.</source>
        <translation>--chapter gehört zu --pack, nicht zu --exercise.</translation>
    </message>
    <message>
        <source>Grade this chapter of the pack alone, by its number or title</source>
        <translation>Nur dieses Kapitel des Pakets bewerten, nach Nummer oder Titel</translation>
    </message>
    <message>
        <source>Let an exercise count N times; the results&apos; folder remembers it</source>
        <translation>Eine Übung N-fach zählen; der Ordner der Ergebnisse merkt sich das</translation>
    </message>
    <message>
        <source>A list of names or a CSV; Moodle&apos;s grading worksheet or Canvas&apos;s gradebook is filled in</source>
        <translation>Eine Namensliste oder CSV-Datei; Moodles Bewertungstabelle oder das Notenbuch von Canvas wird ausgefüllt</translation>
    </message>
    <message>
        <source>The column of Canvas&apos;s gradebook, if it has several</source>
        <translation>Die Spalte im Notenbuch von Canvas, falls es mehrere hat</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>changed since you solved it</source>
        <translation>seit deiner Lösung geändert</translation>
    </message>
    <message>
        <source>Your attempts at the puzzles that changed could not be judged again. %1</source>
        <translation>Deine Versuche an den geänderten Rätseln konnten nicht neu beurteilt werden. %1</translation>
    </message>
    <message>
        <source>What is new, which students read when they update</source>
        <translation>Was neu ist; Studierende lesen es beim Aktualisieren</translation>
    </message>
    <message>
        <source>Your answer is a test that kills the mutant.</source>
        <translation>Deine Antwort ist ein Test, der den Mutanten tötet.</translation>
    </message>
    <message>
        <source>Your answer is that the mutant is equivalent.</source>
        <translation>Deine Antwort ist, dass der Mutant äquivalent ist.</translation>
    </message>
    <message>
        <source>%1 holds your weights, marks and comments, and cannot be read: %2</source>
        <translation>%1 enthält deine Gewichte, Noten und Kommentare und lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>A newer version of Mutant Duel wrote it.</source>
        <translation>Eine neuere Version von Mutant Duel hat die Datei geschrieben.</translation>
    </message>
    <message>
        <source>A weight is from 0 to %1, a mark is from 0 to 100, and a comment has at most %L2 characters.</source>
        <translation>Ein Gewicht liegt zwischen 0 und %1, eine Note zwischen 0 und 100, und ein Kommentar hat höchstens %L2 Zeichen.</translation>
    </message>
    <message>
        <source>Handed in by the group %1.</source>
        <translation>Abgegeben von der Gruppe %1.</translation>
    </message>
    <message>
        <source>Canvas calls this submission %1. If that is a group, the gradebook does not show its other members.</source>
        <translation>Canvas nennt diese Abgabe %1. Falls das eine Gruppe ist, zeigt das Notenbuch ihre übrigen Mitglieder nicht.</translation>
    </message>
    <message>
        <source>The roster does not list this student.</source>
        <translation>Diese Person steht nicht auf der Kursliste.</translation>
    </message>
    <message>
        <source>Several students or submissions have this name, so the roster cannot tell whose this is.</source>
        <translation>Mehrere Personen oder Abgaben haben diesen Namen, daher lässt sich diese Abgabe anhand der Kursliste nicht zuordnen.</translation>
    </message>
    <message>
        <source>A submission with this name may be this student&apos;s.</source>
        <translation>Eine Abgabe mit diesem Namen könnte von dieser Person stammen.</translation>
    </message>
    <message>
        <source>No roster has the ids of Canvas&apos;s anonymous submissions. Grade them without one.</source>
        <translation>Keine Kursliste enthält die IDs der anonymen Abgaben aus Canvas. Bewerte sie ohne Liste.</translation>
    </message>
    <message>
        <source>The submissions are anonymous, so the roster must be Moodle&apos;s grading worksheet.</source>
        <translation>Die Abgaben sind anonym, daher muss die Kursliste die Bewertungstabelle aus Moodle sein.</translation>
    </message>
    <message>
        <source>%1 and %2 both count. If they are from different students, grade the folder that holds them by itself.</source>
        <translation>%1 und %2 zählen beide. Falls sie von verschiedenen Studierenden stammen, bewerte den Ordner, in dem sie liegen, für sich.</translation>
    </message>
    <message>
        <source>%1 tests are the same as those that the referee writes for the given mutants.</source>
        <translation>%1 Tests gleichen denen, die der Schiedsrichter für die vorgegebenen Mutanten schreibt.</translation>
    </message>
    <message>
        <source>%1 (%2 statements)</source>
        <translation>%1 (%2 Anweisungen)</translation>
    </message>
    <message>
        <source>The code is nearly the same as that of %1.</source>
        <translation>Der Code ist fast derselbe wie bei %1.</translation>
    </message>
    <message>
        <source>At least one exercise needs a weight above 0.</source>
        <translation>Mindestens eine Übung braucht ein Gewicht über 0.</translation>
    </message>
    <message>
        <source>%1/%2 as attacker</source>
        <translation>%1/%2 im Angriff</translation>
    </message>
    <message>
        <source>The mark is set by hand. The work earns %1%.</source>
        <translation>Die Note ist von Hand gesetzt. Die Arbeit erreicht %1 %.</translation>
    </message>
    <message>
        <source>No student, no solution of yours and not the referee can kill it, so it may be equivalent.</source>
        <translation>Weder Studierende noch deine Lösungen noch der Schiedsrichter können ihn töten; er ist also vielleicht äquivalent.</translation>
    </message>
    <message>
        <source>The pack %1 has no chapter %2. It has: %3.</source>
        <translation>Das Paket %1 hat kein Kapitel %2. Es hat: %3.</translation>
    </message>
    <message>
        <source>%1 has a weight, but is not among the exercises to grade.</source>
        <translation>%1 hat ein Gewicht, gehört aber nicht zu den Übungen, die bewertet werden.</translation>
    </message>
    <message>
        <source>You set a mark or a comment for %1, who has no row now. It stays in %2.</source>
        <translation>Du hast eine Note oder einen Kommentar für %1 gesetzt, wofür es jetzt keine Zeile gibt. Der Eintrag bleibt in %2.</translation>
    </message>
    <message>
        <source>The marks to upload are in the column &quot;%1&quot;.</source>
        <translation>Die Noten zum Hochladen stehen in der Spalte „%1“.</translation>
    </message>
    <message>
        <source>%1 more, which the feedback names</source>
        <translation>%1 weitere, die das Feedback nennt</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The tests that use %1 are for another exercise.</source>
        <translation>Die Tests, die %1 verwenden, gehören zu einer anderen Übung.</translation>
    </message>
    <message>
        <source>You called the mutant equivalent, and it is not. Only the first answer counts.</source>
        <translation>Du hast den Mutanten äquivalent genannt, aber er ist es nicht. Nur die erste Antwort zählt.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Only your teacher can judge this.</source>
        <translation>Das kann nur deine Lehrkraft beurteilen.</translation>
    </message>
    <message>
        <source>Tests run: %1.</source>
        <translation>Ausgeführte Tests: %1.</translation>
    </message>
    <message>
        <source>Everything counts.</source>
        <translation>Alles zählt.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s copy of the pack may have more mutants.</source>
        <translation>Das Paket deiner Lehrkraft kann mehr Mutanten haben.</translation>
    </message>
    <message>
        <source>Nothing in it is for an exercise of %1.</source>
        <translation>Nichts darin gehört zu einer Übung von %1.</translation>
    </message>
    <message>
        <source>Its weight is %1.</source>
        <translation>Ihr Gewicht ist %1.</translation>
    </message>
    <message>
        <source>Your teacher has set this mark. The results below come to %1.</source>
        <translation>Deine Lehrkraft hat diese Note gesetzt. Die Ergebnisse unten ergeben %1.</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Was ausgelassen wurde</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Files to upload</source>
        <translation>Dateien zum Hochladen</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; lacks the platform&apos;s id. Download the file again, and do not edit it.</source>
        <translation>Der Zeile „%1“ fehlt die ID der Plattform. Lade die Datei erneut herunter und bearbeite sie nicht.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id, %3.</source>
        <translation>%1 und %2 haben dieselbe ID, %3.</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, and give that file as the roster.</source>
        <translation>%1 ist eine Arbeitsmappe. Speichere sie als CSV und gib diese Datei als Kursliste an.</translation>
    </message>
    <message>
        <source>This roster names no student.</source>
        <translation>Diese Kursliste nennt niemanden.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so they were graded as one student&apos;s.</source>
        <translation>%1 und %2 haben denselben Namen und wurden daher als Abgabe einer Person bewertet.</translation>
    </message>
    <message>
        <source>%1 was graded as one student&apos;s. If each file in it is another student&apos;s, grade that folder itself.</source>
        <translation>%1 wurde als Abgabe einer Person bewertet. Wenn jede Datei darin von einer anderen Person stammt, bewerte diesen Ordner selbst.</translation>
    </message>
    <message>
        <source>Participant %1</source>
        <translation>Teilnehmer/in %1</translation>
    </message>
    <message>
        <source>This hand-in was left out: it lies with that of another student.</source>
        <translation>Diese Abgabe wurde ausgelassen: Sie liegt bei der einer anderen Person.</translation>
    </message>
    <message>
        <source>JUnit does not run it. A test is void and neither private nor static, and its class is not abstract. An inner class needs @Nested.</source>
        <translation>JUnit führt ihn nicht aus. Ein Test ist void und weder private noch static, und seine Klasse ist nicht abstrakt. Eine innere Klasse braucht @Nested.</translation>
    </message>
    <message>
        <source>It is disabled, or an assumption of it does not hold.</source>
        <translation>Er ist deaktiviert, oder eine seiner Annahmen trifft nicht zu.</translation>
    </message>
    <message>
        <source>Tests run on the exercise&apos;s own class and helpers, not on a copy.</source>
        <translation>Tests laufen auf der Klasse und den Hilfsklassen der Übung, nicht auf einer Kopie.</translation>
    </message>
    <message>
        <source>It needs %1, which was left out.</source>
        <translation>Das braucht %1, was ausgelassen wurde.</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>Das kompiliert nicht: %1</translation>
    </message>
    <message>
        <source>It does not compile: its brackets or quotes do not match.</source>
        <translation>Das kompiliert nicht: Klammern oder Anführungszeichen passen nicht zusammen.</translation>
    </message>
    <message>
        <source>It does not compile: it is outside any class.</source>
        <translation>Das kompiliert nicht: Es steht außerhalb jeder Klasse.</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed.</source>
        <translation>Ein Anführungszeichen in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; cannot be used as the points possible for %3. Give the assignment its points, and download the file again.</source>
        <translation>%1: „%2“ taugt nicht als Höchstpunktzahl für %3. Gib der Aufgabe eine Punktzahl und lade die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1: The assignment is marked on a scale or with letters, such as &quot;%2&quot;. Set it to points, and download the file again.</source>
        <translation>%1: Die Aufgabe wird mit einer Skala oder mit Buchstaben bewertet, etwa „%2“. Stelle sie auf Punkte um und lade die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1: The worksheet&apos;s columns for the grade and its maximum were not found. Set the assignment to points, or download the worksheet in English.</source>
        <translation>%1: Die Spalten für die Bewertung und die Bestwertung wurden nicht gefunden. Stelle die Aufgabe auf Punkte um oder lade die Bewertungstabelle auf Englisch herunter.</translation>
    </message>
    <message>
        <source>%1 has no assignment. Publish it in Canvas, and export the gradebook again.</source>
        <translation>%1 enthält keine Aufgabe. Veröffentliche sie in Canvas und exportiere das Notenbuch erneut.</translation>
    </message>
    <message>
        <source>Name the one assignment of %1 that gets the marks: %2</source>
        <translation>Nenne die eine Aufgabe aus %1, die die Bewertungen erhält: %2</translation>
    </message>
    <message>
        <source>The mark of %1 is not in the upload, because the gradebook says &quot;%2&quot;.</source>
        <translation>Die Bewertung von %1 fehlt in der Datei zum Hochladen, weil im Notenbuch „%2“ steht.</translation>
    </message>
    <message>
        <source>It fails on the class:</source>
        <translation>Er schlägt auf der Klasse fehl:</translation>
    </message>
    <message>
        <source>An exercise&apos;s test is one class, with one version of JUnit. Move this to a file of its own.</source>
        <translation>Der Test einer Übung ist eine Klasse mit einer Version von JUnit. Verschiebe dies in eine eigene Datei.</translation>
    </message>
    <message>
        <source>This copy of %1 lacks its answer. Grade with your own folder of the pack.</source>
        <translation>Dieser Kopie von %1 fehlt die Antwort. Bewerte mit deinem eigenen Ordner des Pakets.</translation>
    </message>
    <message>
        <source>This puzzle lacks its answer, as in a student edition, so it cannot be checked or graded. If the pack is your own, add &quot;equivalent = true&quot; or &quot;equivalent = false&quot;.</source>
        <translation>Diesem Rätsel fehlt die Antwort, wie in einer Studierendenfassung, deshalb lässt es sich weder prüfen noch bewerten. Wenn das Paket dein eigenes ist, ergänze &quot;equivalent = true&quot; oder &quot;equivalent = false&quot;.</translation>
    </message>
    <message>
        <source>Tests with no assertions would earn %1% of the mark, for %2 of %3 mutants. These throw or never end, so calling the class is enough to kill them: %4.</source>
        <translation>Tests ohne Assertions bekämen %1 % der Punkte, für %2 von %3 Mutanten. Diese werfen eine Exception oder enden nie, also genügt ein Aufruf der Klasse, um sie zu töten: %4.</translation>
    </message>
    <message>
        <source>They are generated, as the match has no mutants. Add hidden mutants that give a wrong result, and it is graded on those instead.</source>
        <translation>Sie sind erzeugt, weil die Partie keine Mutanten hat. Füge verdeckte Mutanten hinzu, die ein falsches Ergebnis liefern, dann wird stattdessen mit diesen bewertet.</translation>
    </message>
    <message>
        <source>Remove some of them, or add mutants that give a wrong result.</source>
        <translation>Entferne einige davon, oder füge Mutanten hinzu, die ein falsches Ergebnis liefern.</translation>
    </message>
    <message>
        <source>From the author: %1</source>
        <translation>Mitteilung zum Paket: %1</translation>
    </message>
    <message>
        <source>The history of %1 holds the answer in %2, which you now withhold. Publish to a new folder, and put that in its place: students can update from it as before.</source>
        <translation>Die Historie von %1 enthält in %2 die Antwort, die du jetzt zurückhältst. Veröffentliche in einen neuen Ordner und ersetze den alten damit: Studierende können daraus aktualisieren wie bisher.</translation>
    </message>
    <message>
        <source>Solutions, marks and hidden mutants stay with you. A student who opens the files can read the hints, the explanations, the given mutants and the answers of equivalence puzzles, unless you withhold an answer under Settings.</source>
        <translation>Lösungen, Markierungen und verdeckte Mutanten bleiben bei dir. Wer die Dateien öffnet, kann die Tipps, die Erklärungen, die vorgegebenen Mutanten und die Antworten der Äquivalenz-Rätsel lesen, außer du hältst eine Antwort unter „Einstellungen“ zurück.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by code, kind of change or line</source>
        <translation>Nach Code, Art der Änderung oder Zeile filtern</translation>
    </message>
    <message>
        <source>A grade counts only a student&apos;s first answer.</source>
        <translation>Für die Bewertung zählt nur die erste Antwort.</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>Mit ausgegeben</translation>
    </message>
    <message>
        <source>Withheld until grading</source>
        <translation>Bis zur Bewertung zurückgehalten</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>Für Studierende</translation>
    </message>
    <message>
        <source>If it is withheld, so are the hints and the explanation, and students answer once.</source>
        <translation>Mit ihr werden auch Tipps und Erklärung zurückgehalten, und Studierende antworten einmal.</translation>
    </message>
    <message>
        <source>You answer once, with this button or with a test that kills the mutant, and your teacher judges it. A test that does not kill is no answer.</source>
        <translation>Du antwortest einmal, mit diesem Knopf oder einem Test, der den Mutanten tötet, und deine Lehrkraft bewertet es. Ein Test, der nicht tötet, ist keine Antwort.</translation>
    </message>
    <message>
        <source>A teacher&apos;s mark counts only your first answer: this button, or a test that kills the mutant. A test that does not kill is no answer.</source>
        <translation>Für eine Bewertung zählt nur deine erste Antwort: dieser Knopf oder ein Test, der den Mutanten tötet. Ein Test, der nicht tötet, ist keine Antwort.</translation>
    </message>
    <message>
        <source>Answer that the mutant is equivalent? You cannot change your answer.</source>
        <translation>Antworten, dass der Mutant äquivalent ist? Du kannst deine Antwort nicht ändern.</translation>
    </message>
    <message>
        <source>Give this answer</source>
        <translation>So antworten</translation>
    </message>
    <message>
        <source>Remarks (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>Gewichte…</translation>
    </message>
    <message>
        <source>Assignment in Canvas&apos;s gradebook</source>
        <translation>Aufgabe im Notenbuch von Canvas</translation>
    </message>
    <message>
        <source>Only if it has several</source>
        <translation>Nur falls es mehrere hat</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.txt);;All files (*)</source>
        <translation>Kurslisten (*.csv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Names, or a CSV. Moodle&apos;s grading worksheet or Canvas&apos;s gradebook is filled in for you to upload.</source>
        <translation>Namen oder eine CSV-Datei. Moodles Bewertungstabelle oder das Notenbuch von Canvas wird zum Hochladen ausgefüllt.</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Kapitel %1: %2</translation>
    </message>
    <message>
        <source>Grade again…</source>
        <translation>Neu bewerten…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>An exercise of weight 2 counts twice, and one of weight 0 not at all.</source>
        <translation>Eine Übung mit Gewicht 2 zählt doppelt, eine mit Gewicht 0 gar nicht.</translation>
    </message>
    <message>
        <source>Set the weights</source>
        <translation>Gewichte setzen</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>Ohne Speichern fortfahren</translation>
    </message>
    <message>
        <source>Your mark, in percent</source>
        <translation>Deine Note in Prozent</translation>
    </message>
    <message>
        <source>The work earns %1</source>
        <translation>Die Arbeit erreicht %1</translation>
    </message>
    <message>
        <source>Your comment to the student</source>
        <translation>Dein Kommentar für das Feedback</translation>
    </message>
    <message>
        <source>Check my files…</source>
        <translation>Meine Dateien prüfen…</translation>
    </message>
    <message>
        <source>%1 is updated, and your attempts are kept.</source>
        <translation>%1 ist aktualisiert, und deine Versuche bleiben erhalten.</translation>
    </message>
    <message>
        <source>A JUnit file, a folder or a zip</source>
        <translation>Eine JUnit-Datei, ein Ordner oder ein Zip</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>Deine Dateien</translation>
    </message>
    <message>
        <source>Check my files</source>
        <translation>Meine Dateien prüfen</translation>
    </message>
    <message>
        <source>Running your tests…</source>
        <translation>Deine Tests laufen…</translation>
    </message>
    <message>
        <source>Changed since you solved it</source>
        <translation>Seit deiner Lösung geändert</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>This puzzle has changed, and your earlier attempts do not solve it as it is now. They are all kept.</source>
        <translation>Dieses Rätsel hat sich geändert, und deine früheren Versuche lösen es so nicht. Sie bleiben alle erhalten.</translation>
    </message>
    <message>
        <source>It is kept for your teacher, who judges it once you hand it in.</source>
        <translation>Sie ist für deine Lehrkraft gespeichert, die sie nach deiner Abgabe bewertet.</translation>
    </message>
    <message>
        <source>Every mutant failed to compile or to run, so there is no score to meet --min-score.</source>
        <translation>Kein Mutant ließ sich kompilieren und ausführen, also gibt es keinen Wert, der --min-score erfüllt.</translation>
    </message>
    <message numerus="yes">
        <source>The score may be below %1, since the run of %n mutant(s) failed.</source>
        <translation>
            <numerusform>Der Wert kann unter %1 liegen, da der Lauf von %n Mutanten fehlschlug.</numerusform>
            <numerusform>Der Wert kann unter %1 liegen, da der Lauf von %n Mutanten fehlschlug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Java: also mutate code that only logs, and assert statements</source>
        <translation>Java: auch Code mutieren, der nur protokolliert, und assert-Anweisungen</translation>
    </message>
    <message>
        <source>Let the build download what it lacks</source>
        <translation>Den Build herunterladen lassen, was ihm fehlt</translation>
    </message>
    <message>
        <source>%1 cannot build the unchanged project.</source>
        <translation>%1 kann das unveränderte Projekt nicht bauen.</translation>
    </message>
    <message>
        <source>To analyse the project without its build, name its libraries with --classpath.</source>
        <translation>Um das Projekt ohne seinen Build zu analysieren, nenne seine Bibliotheken mit --classpath.</translation>
    </message>
    <message>
        <source>Asking %1 how it builds and tests the project</source>
        <translation>%1 wird gefragt, wie es das Projekt baut und testet</translation>
    </message>
    <message>
        <source>%1 has not downloaded its version of %2.</source>
        <translation>%1 hat seine Version von %2 nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>%1 has not yet downloaded all that the project needs. Run its tests once, or let it download now with --fetch.</source>
        <translation>%1 hat noch nicht alles heruntergeladen, was das Projekt braucht. Führe seine Tests einmal aus, oder erlaube das Herunterladen mit --fetch.</translation>
    </message>
    <message>
        <source>Asking %1, which may download what the project needs</source>
        <translation>%1 wird gefragt und darf herunterladen, was das Projekt braucht</translation>
    </message>
    <message>
        <source>this shallow clone lacks the commit at which the branch forked. Get it with &quot;git fetch --unshallow&quot;.</source>
        <translation>Diesem flachen Klon fehlt der Commit, an dem der Branch abzweigt. Hole ihn mit „git fetch --unshallow“.</translation>
    </message>
    <message>
        <source>This run has no mutant in line %1.</source>
        <translation>Dieser Lauf hat keinen Mutanten in Zeile %1.</translation>
    </message>
    <message>
        <source>Before its colon, it must name mutants of line %1, which are: %2.</source>
        <translation>Vor dem Doppelpunkt muss er Mutanten der Zeile %1 nennen. Das sind: %2.</translation>
    </message>
    <message>
        <source>It must give a reason after a colon.</source>
        <translation>Er muss nach einem Doppelpunkt einen Grund nennen.</translation>
    </message>
    <message>
        <source>The comment at %1:%2 sets nothing aside. %3</source>
        <translation>Der Kommentar in %1:%2 klammert nichts aus. %3</translation>
    </message>
    <message>
        <source>A plug-in changes the classes after they are compiled.</source>
        <translation>Ein Plug-in verändert die Klassen nach dem Kompilieren.</translation>
    </message>
    <message>
        <source>The tests are chosen by a suite file, by method or from a library.</source>
        <translation>Die Tests werden über eine Suite-Datei, nach Methoden oder aus einer Bibliothek ausgewählt.</translation>
    </message>
    <message>
        <source>The tests are not run by JUnit 4, the JUnit Platform or TestNG.</source>
        <translation>Die Tests laufen weder mit JUnit 4 noch mit der JUnit Platform oder TestNG.</translation>
    </message>
    <message>
        <source>This version of Surefire does not tell how it runs the tests.</source>
        <translation>Diese Version von Surefire verrät nicht, wie sie die Tests ausführt.</translation>
    </message>
    <message>
        <source>%1 is not Java.</source>
        <translation>%1 ist kein Java.</translation>
    </message>
    <message>
        <source>%1 loads classes from the build&apos;s own folder.</source>
        <translation>%1 lädt Klassen aus dem Ordner des Builds.</translation>
    </message>
    <message>
        <source>Tests of JUnit 5 need Surefire 2.22 or later, or useJUnitPlatform() in Gradle.</source>
        <translation>Tests für JUnit 5 brauchen Surefire 2.22 oder neuer, oder useJUnitPlatform() in Gradle.</translation>
    </message>
    <message>
        <source>The tests run on a Java before %1.</source>
        <translation>Die Tests laufen auf einem Java vor %1.</translation>
    </message>
    <message>
        <source>Outside the build, this goes wrong: %1</source>
        <translation>Außerhalb des Builds geht dies schief: %1</translation>
    </message>
    <message>
        <source>%1 itself builds and tests each mutant, which is slow.</source>
        <translation>%1 baut und testet jeden Mutanten selbst, was langsam ist.</translation>
    </message>
    <message>
        <source>%1 is not installed, so its build file was not read. The sources were taken from the usual folders.</source>
        <translation>%1 ist nicht installiert, daher wurde seine Build-Datei nicht gelesen. Die Quellen stammen aus den üblichen Ordnern.</translation>
    </message>
    <message>
        <source>%1 finds no tests in %2.</source>
        <translation>%1 findet in %2 keine Tests.</translation>
    </message>
    <message>
        <source>This project is made of modules, and has no Maven or Gradle to ask. Install its build tool, or analyse one at a time:</source>
        <translation>Dieses Projekt besteht aus Modulen, und es gibt kein Maven oder Gradle, das sich fragen ließe. Installiere sein Build-Werkzeug, oder analysiere eines nach dem anderen:</translation>
    </message>
    <message>
        <source>The project&apos;s JUnit 5 has no engine or launcher, so the tests run on the one that comes with Mutant Duel. To use your own, add junit-jupiter-engine and junit-platform-launcher.</source>
        <translation>Dem JUnit 5 des Projekts fehlt die Engine oder der Launcher, daher laufen die Tests mit dem von Mutant Duel. Um dein eigenes zu verwenden, füge junit-jupiter-engine und junit-platform-launcher hinzu.</translation>
    </message>
    <message>
        <source>These tests need a new JVM for each mutant, which is slow: %1.</source>
        <translation>Diese Tests brauchen für jeden Mutanten eine neue JVM, was langsam ist: %1.</translation>
    </message>
    <message>
        <source>%1 runs no test of %2, so those tests do not count.</source>
        <translation>%1 führt keinen Test aus %2 aus, daher zählen diese Tests nicht.</translation>
    </message>
    <message>
        <source>No test was found that would be run.</source>
        <translation>Es wurde kein Test gefunden, der ausgeführt würde.</translation>
    </message>
    <message>
        <source>No test engine on the class path runs the tests of these classes:</source>
        <translation>Keine Test-Engine im Klassenpfad führt die Tests dieser Klassen aus:</translation>
    </message>
    <message>
        <source>To set it aside, end the line with this comment and your reason: %1</source>
        <translation>Um ihn auszuklammern, beende die Zeile mit diesem Kommentar und deinem Grund: %1</translation>
    </message>
    <message>
        <source>The mutant reads: %1</source>
        <translation>Der Mutant lautet: %1</translation>
    </message>
    <message>
        <source>The tests miss a mutant: %1</source>
        <translation>Die Tests übersehen einen Mutanten: %1</translation>
    </message>
    <message>
        <source>Set aside by a comment: %1</source>
        <translation>Durch einen Kommentar ausgeklammert: %1</translation>
    </message>
    <message>
        <source>This needs the program git, which is not installed.</source>
        <translation>Dafür wird das Programm git gebraucht, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>This must not throw.</source>
        <translation>Das darf keine Ausnahme werfen.</translation>
    </message>
    <message>
        <source>Last run: %1</source>
        <translation>Letzter Lauf: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more killed</source>
        <translation>
            <numerusform>%n weiterer getötet</numerusform>
            <numerusform>%n weitere getötet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new survivor(s)</source>
        <translation>
            <numerusform>%n neuer Überlebender</numerusform>
            <numerusform>%n neue Überlebende</numerusform>
        </translation>
    </message>
    <message>
        <source>To download them, this project&apos;s build runs outside the sandbox, with the network and your own rights. Allow that only for a project that you trust.</source>
        <translation>Zum Herunterladen läuft der Build dieses Projekts außerhalb der Sandbox, mit Netzwerk und mit deinen Rechten. Erlaube das nur einem Projekt, dem du vertraust.</translation>
    </message>
    <message>
        <source>Download and run again</source>
        <translation>Herunterladen und neu starten</translation>
    </message>
    <message>
        <source>A test that kills it: %1</source>
        <translation>Ein Test, der ihn tötet: %1</translation>
    </message>
    <message>
        <source>Copied. Paste this comment at the end of line %1, add your reason, and run again:</source>
        <translation>Kopiert. Füge diesen Kommentar am Ende von Zeile %1 ein, ergänze deinen Grund und starte neu:</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ausklammern</translation>
    </message>
    <message>
        <source>Copy a comment that takes this survivor out of the score</source>
        <translation>Einen Kommentar kopieren, der diesen Überlebenden aus der Wertung nimmt</translation>
    </message>
    <message>
        <source>%1, new</source>
        <translation>%1, neu</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>From the build, or the jars in lib</source>
        <translation>Aus dem Build, oder die Jars in lib</translation>
    </message>
    <message>
        <source>This is one part of a Gradle build, so Gradle was not asked. Analyse the build&apos;s top folder, and name this part with --source.</source>
        <translation>Dies ist ein Teil eines Gradle-Builds, daher wurde Gradle nicht gefragt. Analysiere den obersten Ordner des Builds, und nenne diesen Teil mit --source.</translation>
    </message>
    <message>
        <source>It names %1, which the sandbox hides.</source>
        <translation>Es nennt %1, was die Sandbox verbirgt.</translation>
    </message>
    <message>
        <source>Look into the notes above.</source>
        <translation>Sieh dir die Hinweise oben an.</translation>
    </message>
    <message>
        <source>Java: run every test again, whatever earlier analyses have found</source>
        <translation>Java: jeden Test erneut ausführen, gleich was frühere Analysen ergeben haben</translation>
    </message>
    <message>
        <source>The tests of %1 and %2 share state, and only the build knows their order.</source>
        <translation>Die Tests von %1 und %2 teilen sich Zustand, und nur der Build kennt ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>The referee cannot use %1:</source>
        <translation>Der Schiedsrichter kann %1 nicht verwenden:</translation>
    </message>
    <message>
        <source>A game takes only a class that needs no library, and %1 is refused:</source>
        <translation>Ein Spiel nimmt nur eine Klasse an, die keine Bibliothek braucht, und %1 wird abgelehnt:</translation>
    </message>
    <message>
        <source>The time ran out. The mutant may still differ.</source>
        <translation>Die Zeit ist abgelaufen. Der Mutant kann sich trotzdem unterscheiden.</translation>
    </message>
    <message>
        <source>Answer within this time, instead of after a fixed number of tries</source>
        <translation>Innerhalb dieser Zeit antworten statt nach einer festen Zahl von Versuchen</translation>
    </message>
    <message>
        <source>The referee may have written these tests, since they have its comment: %1</source>
        <translation>Diese Tests hat vielleicht der Schiedsrichter geschrieben, denn sie enthalten seinen Kommentar: %1</translation>
    </message>
    <message>
        <source>The prover ran out of time.</source>
        <translation>Dem Beweiser ist die Zeit ausgegangen.</translation>
    </message>
    <message>
        <source>The change runs only within %1, where nothing depends on any input. Both versions were run, and print and return the same.</source>
        <translation>Die Änderung läuft nur innerhalb von %1, wo nichts von einer Eingabe abhängt. Beide Fassungen wurden ausgeführt; Ausgabe und Ergebnis sind gleich.</translation>
    </message>
    <message>
        <source>This case needs each of these calls.</source>
        <translation>Dieser Fall braucht jeden dieser Aufrufe.</translation>
    </message>
    <message>
        <source>%1 is on a boundary: %2 would miss this case.</source>
        <translation>%1 liegt auf einer Grenze: %2 würde diesen Fall verfehlen.</translation>
    </message>
    <message>
        <source>This case was only found with null.</source>
        <translation>Dieser Fall wurde nur mit null gefunden.</translation>
    </message>
    <message>
        <source>This case was only found with an extreme number.</source>
        <translation>Dieser Fall wurde nur mit einer extremen Zahl gefunden.</translation>
    </message>
    <message>
        <source>This case was only found with the same object in two places.</source>
        <translation>Dieser Fall wurde nur mit demselben Objekt an zwei Stellen gefunden.</translation>
    </message>
    <message>
        <source>This is the simplest input that was found for this case.</source>
        <translation>Das ist die einfachste Eingabe, die für diesen Fall gefunden wurde.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>A chat server to ask for the computer&apos;s mutants. The class is sent there.</source>
        <translation>Ein Chat-Server, der nach Mutanten für den Computer gefragt wird. Die Klasse wird dorthin gesendet.</translation>
    </message>
    <message>
        <source>The model that this server is to use</source>
        <translation>Das Modell, das dieser Server verwenden soll</translation>
    </message>
    <message>
        <source>You took the lead in round %1, and kept it.</source>
        <translation>Du bist in Runde %1 in Führung gegangen und vorn geblieben.</translation>
    </message>
    <message>
        <source>%1 took the lead in round %2, and kept it.</source>
        <translation>%1 ist in Runde %2 in Führung gegangen und vorn geblieben.</translation>
    </message>
    <message numerus="yes">
        <source>The attacker disproved %n claim(s).</source>
        <translation>
            <numerusform>Der Angreifer hat %n Einspruch widerlegt.</numerusform>
            <numerusform>Der Angreifer hat %n Einsprüche widerlegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach&apos;s tests killed %n mutant(s).</source>
        <translation>
            <numerusform>Tests des Coachs haben %n Mutanten getötet.</numerusform>
            <numerusform>Tests des Coachs haben %n Mutanten getötet.</numerusform>
        </translation>
    </message>
    <message>
        <source>runs it and passes</source>
        <translation>führt ihn aus und besteht</translation>
    </message>
    <message>
        <source>Behaves like the class</source>
        <translation>Verhält sich wie die Klasse</translation>
    </message>
    <message>
        <source>Best mutant</source>
        <translation>Bester Mutant</translation>
    </message>
    <message numerus="yes">
        <source>Mutant %1 earned %n point(s).</source>
        <translation>
            <numerusform>Mutant %1 hat %n Punkt gebracht.</numerusform>
            <numerusform>Mutant %1 hat %n Punkte gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Bester Test</translation>
    </message>
    <message numerus="yes">
        <source>Test %1 earned %n point(s).</source>
        <translation>
            <numerusform>Test %1 hat %n Punkt gebracht.</numerusform>
            <numerusform>Test %1 hat %n Punkte gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>You planted mutant %1, and it is alive.</source>
        <translation>Du hast Mutant %1 eingebaut, und er lebt.</translation>
    </message>
    <message>
        <source>%2 planted mutant %1, and it is alive.</source>
        <translation>%2 hat Mutant %1 eingebaut, und er lebt.</translation>
    </message>
    <message>
        <source>You planted mutant %1, and test %2 killed it at once.</source>
        <translation>Du hast Mutant %1 eingebaut, und Test %2 hat ihn sofort getötet.</translation>
    </message>
    <message>
        <source>%3 planted mutant %1, and test %2 killed it at once.</source>
        <translation>%3 hat Mutant %1 eingebaut, und Test %2 hat ihn sofort getötet.</translation>
    </message>
    <message>
        <source>You submitted test %1, which killed no mutant.</source>
        <translation>Du hast Test %1 eingereicht, der keinen Mutanten getötet hat.</translation>
    </message>
    <message>
        <source>%2 submitted test %1, which killed no mutant.</source>
        <translation>%2 hat Test %1 eingereicht, der keinen Mutanten getötet hat.</translation>
    </message>
    <message numerus="yes">
        <source>You submitted test %1, which killed mutant(s) %2.</source>
        <translation>
            <numerusform>Du hast Test %1 eingereicht, der Mutant %2 getötet hat.</numerusform>
            <numerusform>Du hast Test %1 eingereicht, der die Mutanten %2 getötet hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%3 submitted test %1, which killed mutant(s) %2.</source>
        <translation>
            <numerusform>%3 hat Test %1 eingereicht, der Mutant %2 getötet hat.</numerusform>
            <numerusform>%3 hat Test %1 eingereicht, der die Mutanten %2 getötet hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the coach&apos;s test.</source>
        <translation>Es ist der Test des Coachs.</translation>
    </message>
    <message>
        <source>expected %1, got %2</source>
        <translation>%1 erwartet, %2 erhalten</translation>
    </message>
    <message>
        <source>You claimed that mutant %1 is equivalent.</source>
        <translation>Du hast Einspruch erhoben: Mutant %1 sei äquivalent.</translation>
    </message>
    <message>
        <source>%2 claimed that mutant %1 is equivalent.</source>
        <translation>%2 hat Einspruch erhoben: Mutant %1 sei äquivalent.</translation>
    </message>
    <message>
        <source>You accepted that mutant %1 is equivalent.</source>
        <translation>Du hast anerkannt, dass Mutant %1 äquivalent ist.</translation>
    </message>
    <message>
        <source>%2 accepted that mutant %1 is equivalent.</source>
        <translation>%2 hat anerkannt, dass Mutant %1 äquivalent ist.</translation>
    </message>
    <message>
        <source>You proved with a test that mutant %1 is different.</source>
        <translation>Du hast mit einem Test bewiesen, dass Mutant %1 anders ist.</translation>
    </message>
    <message>
        <source>%2 proved with a test that mutant %1 is different.</source>
        <translation>%2 hat mit einem Test bewiesen, dass Mutant %1 anders ist.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Du hast gepasst.</translation>
    </message>
    <message>
        <source>You passed, which accepts every open claim.</source>
        <translation>Du hast gepasst und damit jeden offenen Einspruch angenommen.</translation>
    </message>
    <message>
        <source>You took a hint on mutant %1.</source>
        <translation>Du hast einen Tipp zu Mutant %1 genommen.</translation>
    </message>
    <message>
        <source>%2 took a hint on mutant %1.</source>
        <translation>%2 hat einen Tipp zu Mutant %1 genommen.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>Mutant %1 survived the tests so far</source>
        <translation>Mutant %1 hat die bisherigen Tests überlebt</translation>
    </message>
    <message>
        <source>Test %1 ran mutant %2 and still passed</source>
        <translation>Test %1 hat Mutant %2 ausgeführt und trotzdem bestanden</translation>
    </message>
    <message>
        <source>Mutant %1 waited: the defender ran no live mutant</source>
        <translation>Mutant %1 hat gewartet: Der Verteidiger hat keinen lebenden Mutanten ausgeführt</translation>
    </message>
    <message>
        <source>Test %1 killed mutant %2</source>
        <translation>Test %1 hat Mutant %2 getötet</translation>
    </message>
    <message>
        <source>First test to reach mutant %1</source>
        <translation>Erster Test, der Mutant %1 erreicht</translation>
    </message>
    <message>
        <source>Test %1 killed mutant %2 on arrival</source>
        <translation>Test %1 hat Mutant %2 bei der Ankunft getötet</translation>
    </message>
    <message>
        <source>The claim on mutant %1 was wrong</source>
        <translation>Der Einspruch gegen Mutant %1 war falsch</translation>
    </message>
    <message>
        <source>Mutant %1 counts as equivalent and loses its points</source>
        <translation>Mutant %1 gilt als äquivalent und verliert seine Punkte</translation>
    </message>
    <message>
        <source>The claim on mutant %1 stands</source>
        <translation>Der Einspruch gegen Mutant %1 gilt</translation>
    </message>
    <message>
        <source>On mutant %1: %2.</source>
        <translation>Auf Mutant %1: %2.</translation>
    </message>
    <message>
        <source>%1 (it came with the exercise, so no side scores)</source>
        <translation>%1 (er kam mit der Übung, also punktet keine Seite)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>You won, %1 : %2.</source>
        <translation>Du hast gewonnen, %1 : %2.</translation>
    </message>
    <message>
        <source>proposed by %1</source>
        <translation>vorgeschlagen von %1</translation>
    </message>
    <message>
        <source>the coach&apos;s test</source>
        <translation>Test des Coachs</translation>
    </message>
    <message>
        <source>A test must pass on the class, and this one fails. Only then does its failure on a mutant show a bug.</source>
        <translation>Ein Test muss auf der Klasse bestehen, und dieser schlägt fehl. Nur dann zeigt sein Fehlschlag auf einem Mutanten einen Fehler.</translation>
    </message>
    <message>
        <source>A model&apos;s address begins with http:// or https://, as in http://localhost:11434/v1.</source>
        <translation>Die Adresse eines Modells beginnt mit http:// oder https://, etwa http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>A model&apos;s address may hold no password or key. Give the key by itself.</source>
        <translation>Die Adresse eines Modells darf kein Passwort und keinen Schlüssel enthalten. Gib den Schlüssel getrennt an.</translation>
    </message>
    <message>
        <source>A key is sent to another machine only over https.</source>
        <translation>Ein Schlüssel wird an einen anderen Rechner nur über https gesendet.</translation>
    </message>
    <message>
        <source>The language model at %1 cannot be used: %2</source>
        <translation>Das Sprachmodell unter %1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>it did not answer in time.</source>
        <translation>Es hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>its answer is not one of the chat protocol.</source>
        <translation>Seine Antwort folgt nicht dem Chat-Protokoll.</translation>
    </message>
    <message>
        <source>Asking %1 about line %2</source>
        <translation>%1 wird zu Zeile %2 gefragt</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>Vorgeschlagen von %1</translation>
    </message>
    <message>
        <source>Moderate rules: a constant that a mutant adds must be in the class already, or be small: up to 10, 100, 1000, or one character. Change a constant that is there instead.</source>
        <translation>Mittlere Regeln: Eine Konstante, die ein Mutant hinzufügt, muss schon in der Klasse stehen oder klein sein: bis 10, 100, 1000 oder ein Zeichen. Ändere stattdessen eine vorhandene Konstante.</translation>
    </message>
    <message>
        <source>Moderate rules: a mutant may add at most %1 constants. Make a smaller change.</source>
        <translation>Mittlere Regeln: Ein Mutant darf höchstens %1 Konstanten hinzufügen. Mach eine kleinere Änderung.</translation>
    </message>
    <message>
        <source>Why: a test that checks one case shows what is broken, and one that checks many would win without any thought.</source>
        <translation>Warum: Ein Test, der einen Fall prüft, zeigt, was kaputt ist; einer, der viele prüft, gewönne ohne jedes Nachdenken.</translation>
    </message>
    <message>
        <source>Why: the game must know which test to run, and that all of it ran.</source>
        <translation>Warum: Das Spiel muss wissen, welchen Test es ausführen soll und dass er ganz gelaufen ist.</translation>
    </message>
    <message>
        <source>Why: a test must judge what the real class does, as its callers see it.</source>
        <translation>Warum: Ein Test muss beurteilen, was die echte Klasse tut, so wie ihre Aufrufer es sehen.</translation>
    </message>
    <message>
        <source>Why: a verdict must depend only on what the class does, and be the same in every run.</source>
        <translation>Warum: Ein Urteil darf nur davon abhängen, was die Klasse tut, und muss in jedem Lauf gleich sein.</translation>
    </message>
    <message>
        <source>Why: everybody in this game plays with the same libraries.</source>
        <translation>Warum: In diesem Spiel verwenden alle dieselben Bibliotheken.</translation>
    </message>
    <message>
        <source>Why: every test of the class must also fit the mutant.</source>
        <translation>Warum: Jeder Test der Klasse muss auch zum Mutanten passen.</translation>
    </message>
    <message>
        <source>Why: a mutant stands for a mistake that a programmer could really make.</source>
        <translation>Warum: Ein Mutant steht für einen Fehler, der beim Programmieren wirklich vorkommen kann.</translation>
    </message>
    <message>
        <source>Why: a bug that shows only for one secret value is found by guessing, and not by good testing.</source>
        <translation>Warum: Einen Fehler, der sich nur bei einem geheimen Wert zeigt, findet man durch Raten und nicht durch gutes Testen.</translation>
    </message>
    <message>
        <source>Why: the comments say what the class should do, and the defender relies on them.</source>
        <translation>Warum: Die Kommentare sagen, was die Klasse tun soll, und der Verteidiger verlässt sich darauf.</translation>
    </message>
    <message>
        <source>Why: one bug must not earn its points twice.</source>
        <translation>Warum: Ein Fehler darf nicht zweimal Punkte bringen.</translation>
    </message>
    <message>
        <source>Why: the witness shows that the defender has a chance.</source>
        <translation>Warum: Der Zeuge zeigt, dass der Verteidiger eine Chance hat.</translation>
    </message>
    <message>
        <source>Why: the puzzle is about this part of the class.</source>
        <translation>Warum: Im Rätsel geht es um diesen Teil der Klasse.</translation>
    </message>
    <message>
        <source>A test checks at most %1 results of the class, however they are bundled, and this one checks %2. Keep the ones that matter, and submit the rest as another test.</source>
        <translation>Ein Test prüft höchstens %1 Ergebnisse der Klasse, egal wie sie gebündelt sind, und dieser prüft %2. Behalte die wichtigen und reiche den Rest als eigenen Test ein.</translation>
    </message>
    <message>
        <source>Reset: go back to the text that you started from. This can be undone.</source>
        <translation>Zurücksetzen: zurück zum Text, mit dem du begonnen hast. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Your test is still empty, so it can kill nothing. Send it anyway?</source>
        <translation>Dein Test ist noch leer und kann nichts töten. Trotzdem senden?</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>View Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Start from this test</source>
        <translation>Mit diesem Test beginnen</translation>
    </message>
    <message>
        <source>Your tests keep passing on mutant %1. It may be equivalent.</source>
        <translation>Deine Tests bestehen auf Mutant %1 immer wieder. Vielleicht ist er äquivalent.</translation>
    </message>
    <message numerus="yes">
        <source>A test that kills the mutant earns you 1, and the mutant keeps its %n point(s). You may try again if it does not kill.</source>
        <translation>
            <numerusform>Ein Test, der den Mutanten tötet, bringt dir 1, und der Mutant behält %n Punkt. Tötet er nicht, darfst du es wieder versuchen.</numerusform>
            <numerusform>Ein Test, der den Mutanten tötet, bringt dir 1, und der Mutant behält seine %n Punkte. Tötet er nicht, darfst du es wieder versuchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no test could tell it from the class. If you accept, it loses its %n point(s) and the defender gains 1.</source>
        <translation>
            <numerusform>Dann kann ihn kein Test von der Klasse unterscheiden. Nimmst du an, verliert er %n Punkt, und der Verteidiger erhält 1.</numerusform>
            <numerusform>Dann kann ihn kein Test von der Klasse unterscheiden. Nimmst du an, verliert er seine %n Punkte, und der Verteidiger erhält 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a test that passes on the class and would fail if the class had a bug. A bug icon marks each line that a live mutant changes.</source>
        <translation>Schreib einen Test, der auf der Klasse besteht und bei einem Fehler fehlschlüge. Ein Käfer markiert jede Zeile, die ein lebender Mutant ändert.</translation>
    </message>
    <message>
        <source>Alt+Left, Alt+Home</source>
        <translation>Alt+Links, Alt+Pos1</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Strg+W</translation>
    </message>
    <message>
        <source>Select the word; outside an editor, leave the page</source>
        <translation>Das Wort markieren; außerhalb eines Editors die Seite verlassen</translation>
    </message>
    <message>
        <source>Mutants: %1 of %2 alive</source>
        <translation>Mutanten: %1 von %2 leben</translation>
    </message>
    <message>
        <source>Tests: %1</source>
        <translation>Tests: %1</translation>
    </message>
    <message>
        <source>Achievements: %1</source>
        <translation>Erfolge: %1</translation>
    </message>
    <message>
        <source>Practise on them</source>
        <translation>An ihnen üben</translation>
    </message>
    <message>
        <source>Every mutant was killed, by a test or by a proof.</source>
        <translation>Jeder Mutant wurde getötet, durch einen Test oder einen Beweis.</translation>
    </message>
    <message>
        <source>Not killed by any test</source>
        <translation>Von keinem Test getötet</translation>
    </message>
    <message numerus="yes">
        <source>Practise on %n missed mutant(s)</source>
        <translation>
            <numerusform>An %n verfehlten Mutanten üben</numerusform>
            <numerusform>An %n verfehlten Mutanten üben</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to practise on</source>
        <translation>Nichts mehr zu üben</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Challenges</translation>
    </message>
    <message>
        <source>Today&apos;s game, a ladder of classes, and achievements.</source>
        <translation>Das Spiel des Tages, eine Rangleiter der Klassen und Erfolge.</translation>
    </message>
    <message>
        <source>All that you send will appear here. Try is no attempt, and nor is a rejected text.</source>
        <translation>Alles, was du sendest, erscheint hier. Eine Probe ist kein Versuch, ein abgelehnter Text auch nicht.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message>
        <source>no hint</source>
        <translation>kein Tipp</translation>
    </message>
    <message>
        <source>Won %1 : %2</source>
        <translation>Sieg %1 : %2</translation>
    </message>
    <message>
        <source>Drawn %1 : %2</source>
        <translation>Remis %1 : %2</translation>
    </message>
    <message>
        <source>Lost %1 : %2</source>
        <translation>Niederlage %1 : %2</translation>
    </message>
    <message>
        <source>Ladder: I defend</source>
        <translation>Leiter: Ich verteidige</translation>
    </message>
    <message>
        <source>Ladder: I attack</source>
        <translation>Leiter: Ich greife an</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Achievements: %1 of %2</source>
        <translation>Erfolge: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Defend %1 against %2, in %n round(s) without hints.</source>
        <translation>
            <numerusform>Verteidige %1 gegen die Stufe %2, in %n Runde ohne Tipps.</numerusform>
            <numerusform>Verteidige %1 gegen die Stufe %2, in %n Runden ohne Tipps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack %1 against %2, in %n round(s) without hints.</source>
        <translation>
            <numerusform>Greife %1 gegen die Stufe %2 an, in %n Runde ohne Tipps.</numerusform>
            <numerusform>Greife %1 gegen die Stufe %2 an, in %n Runden ohne Tipps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily challenge, %1</source>
        <translation>Spiel des Tages, %1</translation>
    </message>
    <message>
        <source>Your result: %1.</source>
        <translation>Dein Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Everybody gets the same game today, and one try.</source>
        <translation>Alle bekommen heute dasselbe Spiel und einen Versuch.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Earned on %1, %2.</source>
        <translation>Erreicht mit %1, %2.</translation>
    </message>
    <message>
        <source>&amp;Language model…</source>
        <translation>Sprach&amp;modell…</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Challenges</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Name of the model</source>
        <translation>Name des Modells</translation>
    </message>
    <message>
        <source>Key, if the server needs one. It is kept only until you quit.</source>
        <translation>Schlüssel, falls nötig. Er bleibt nur bis zum Beenden erhalten.</translation>
    </message>
    <message>
        <source>No language model is used.</source>
        <translation>Es wird kein Sprachmodell verwendet.</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>Das Modell wird gefragt…</translation>
    </message>
    <message>
        <source>The model answers. Games that you open from now on use it.</source>
        <translation>Das Modell antwortet. Spiele, die du ab jetzt öffnest, verwenden es.</translation>
    </message>
    <message>
        <source>Save and try</source>
        <translation>Speichern und prüfen</translation>
    </message>
    <message>
        <source>The computer and an author&apos;s Generate can also ask a language model for mutants, at a server such as Ollama or llama.cpp. The whole class under test is sent to this address. With no address, nothing is sent.</source>
        <translation>Der Computer und das Erzeugen von Mutanten in einem Paket können auch ein Sprachmodell fragen, auf einem Server wie Ollama oder llama.cpp. Die ganze zu testende Klasse wird an diese Adresse gesendet. Ohne Adresse wird nichts gesendet.</translation>
    </message>
    <message>
        <source>Mutants from a language model</source>
        <translation>Mutanten von einem Sprachmodell</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>First kill</source>
        <translation>Erster Treffer</translation>
    </message>
    <message>
        <source>Kill a mutant without a hint on it.</source>
        <translation>Töte einen Mutanten ohne einen Tipp zu ihm.</translation>
    </message>
    <message>
        <source>Boundary, unseen</source>
        <translation>Grenze, ungesehen</translation>
    </message>
    <message>
        <source>Kill a hidden mutant that moves a boundary.</source>
        <translation>Töte einen verdeckten Mutanten, der eine Grenze verschiebt.</translation>
    </message>
    <message>
        <source>True claim</source>
        <translation>Berechtigter Einspruch</translation>
    </message>
    <message>
        <source>Claim an equivalent mutant, in a game without a wrong claim.</source>
        <translation>Erhebe Einspruch gegen einen äquivalenten Mutanten, in einem Spiel ohne falschen Einspruch.</translation>
    </message>
    <message>
        <source>True claim, unseen</source>
        <translation>Berechtigter Einspruch, ungesehen</translation>
    </message>
    <message>
        <source>Claim a hidden equivalent mutant, in a game without a wrong claim.</source>
        <translation>Erhebe Einspruch gegen einen verdeckten äquivalenten Mutanten, in einem Spiel ohne falschen Einspruch.</translation>
    </message>
    <message>
        <source>Two with one test</source>
        <translation>Zwei mit einem Test</translation>
    </message>
    <message>
        <source>Kill two live mutants with one new test.</source>
        <translation>Töte zwei lebende Mutanten mit einem neuen Test.</translation>
    </message>
    <message>
        <source>Ready in advance</source>
        <translation>Vorgesorgt</translation>
    </message>
    <message>
        <source>Have one of your tests kill a later mutant on arrival.</source>
        <translation>Einer deiner Tests tötet einen späteren Mutanten bei der Ankunft.</translation>
    </message>
    <message>
        <source>Regression suite</source>
        <translation>Regressionstests</translation>
    </message>
    <message>
        <source>Kill three mutants on arrival in one game.</source>
        <translation>Töte in einem Spiel drei Mutanten bei der Ankunft.</translation>
    </message>
    <message>
        <source>Expected exception</source>
        <translation>Erwartete Exception</translation>
    </message>
    <message>
        <source>Kill a mutant with a test that expects an exception.</source>
        <translation>Töte einen Mutanten mit einem Test, der eine Exception erwartet.</translation>
    </message>
    <message>
        <source>Subtle bug found</source>
        <translation>Versteckten Fehler gefunden</translation>
    </message>
    <message>
        <source>Kill a mutant that two tests have run without noticing.</source>
        <translation>Töte einen Mutanten, den zwei Tests ausgeführt haben, ohne etwas zu merken.</translation>
    </message>
    <message>
        <source>No wasted test</source>
        <translation>Kein Test umsonst</translation>
    </message>
    <message>
        <source>Play five tests or more, each of which kills a mutant.</source>
        <translation>Spiele mindestens fünf Tests, von denen jeder einen Mutanten tötet.</translation>
    </message>
    <message>
        <source>No survivor</source>
        <translation>Kein Überlebender</translation>
    </message>
    <message>
        <source>Against Normal or Hard, kill or rightly claim all of five mutants or more.</source>
        <translation>Erledige gegen Normal oder Schwer alle von mindestens fünf Mutanten, durch Tests oder berechtigte Einsprüche.</translation>
    </message>
    <message>
        <source>Defence against Normal</source>
        <translation>Verteidigung gegen Normal</translation>
    </message>
    <message>
        <source>Beat Normal or Hard as the defender, without hints.</source>
        <translation>Schlage Normal oder Schwer als Verteidiger, ohne Tipps.</translation>
    </message>
    <message>
        <source>Defence against Hard</source>
        <translation>Verteidigung gegen Schwer</translation>
    </message>
    <message>
        <source>Beat Hard as the defender, with hidden mutants and without hints.</source>
        <translation>Schlage Schwer als Verteidiger, mit verdeckten Mutanten und ohne Tipps.</translation>
    </message>
    <message>
        <source>Run, but not noticed</source>
        <translation>Ausgeführt, aber nicht bemerkt</translation>
    </message>
    <message>
        <source>Plant a killable mutant that two tests run without noticing.</source>
        <translation>Baue einen tötbaren Mutanten ein, den zwei Tests ausführen, ohne etwas zu merken.</translation>
    </message>
    <message>
        <source>Untested boundary</source>
        <translation>Ungetestete Grenze</translation>
    </message>
    <message>
        <source>Move a boundary so that a test runs it without noticing, and a later one kills it.</source>
        <translation>Verschiebe eine Grenze so, dass ein Test sie unbemerkt ausführt und ein späterer sie findet.</translation>
    </message>
    <message>
        <source>Claim disproved</source>
        <translation>Einspruch widerlegt</translation>
    </message>
    <message>
        <source>Prove a claim wrong with a test, without a hint.</source>
        <translation>Widerlege einen Einspruch mit einem Test, ohne Tipp.</translation>
    </message>
    <message>
        <source>Gaps in the coverage</source>
        <translation>Lücken in der Abdeckung</translation>
    </message>
    <message>
        <source>Against Normal or Hard, plant five killable mutants or more, and lose none on arrival.</source>
        <translation>Baue gegen Normal oder Schwer mindestens fünf tötbare Mutanten ein und verliere keinen bei der Ankunft.</translation>
    </message>
    <message>
        <source>Past Hard</source>
        <translation>An Schwer vorbei</translation>
    </message>
    <message>
        <source>Have a test of Hard run a killable mutant without noticing.</source>
        <translation>Ein Test von Schwer führt deinen tötbaren Mutanten aus, ohne etwas zu merken.</translation>
    </message>
    <message>
        <source>Attack against Normal</source>
        <translation>Angriff gegen Normal</translation>
    </message>
    <message>
        <source>Beat Normal or Hard as the attacker, without hints.</source>
        <translation>Schlage Normal oder Schwer als Angreifer, ohne Tipps.</translation>
    </message>
    <message>
        <source>Attack against Hard</source>
        <translation>Angriff gegen Schwer</translation>
    </message>
    <message>
        <source>Beat Hard as the attacker, without hints.</source>
        <translation>Schlage Schwer als Angreifer, ohne Tipps.</translation>
    </message>
    <message>
        <source>A fire to keep alive through a rainy night.</source>
        <translation>Ein Feuer, das eine Regennacht überstehen soll.</translation>
    </message>
    <message>
        <source>A lock that lifts narrowboats up a canal, and lowers them again.</source>
        <translation>Eine Schleuse, die Kanalboote hebt und wieder senkt.</translation>
    </message>
    <message>
        <source>A ring of eight fairy lights, kept as the bits of a number.</source>
        <translation>Ein Ring aus acht Lämpchen, gespeichert als Bits einer Zahl.</translation>
    </message>
    <message>
        <source>Reads one row of a knitting pattern, such as &quot;k2 (yo tog)3 p&quot;.</source>
        <translation>Liest eine Reihe eines Strickmusters, etwa „k2 (yo tog)3 p“.</translation>
    </message>
    <message>
        <source>A station&apos;s lost property office, for things of any type.</source>
        <translation>Das Fundbüro eines Bahnhofs, für Dinge jeden Typs.</translation>
    </message>
    <message>
        <source>A mobile to hang over a cot: a toy, or a rod with a smaller mobile at each end.</source>
        <translation>Ein Mobile fürs Kinderbett: ein Spielzeug oder ein Stab mit einem kleineren Mobile an jedem Ende.</translation>
    </message>
    <message>
        <source>Waters a plant while you are away; mock its pot to watch.</source>
        <translation>Gießt eine Pflanze, während du weg bist; mocke ihren Topf, um zuzusehen.</translation>
    </message>
    <message>
        <source>A crowded shelf where the jars in use creep to the front.</source>
        <translation>Ein volles Regal, in dem die benutzten Gläser nach vorn wandern.</translation>
    </message>
    <message>
        <source>A one-litre teapot in a room at 20 degrees.</source>
        <translation>Eine Ein-Liter-Teekanne in einem Raum mit 20 Grad.</translation>
    </message>
    <message>
        <source>Turns a message into a telegram, and prices it.</source>
        <translation>Macht aus einer Nachricht ein Telegramm und berechnet den Preis.</translation>
    </message>
    <message>
        <source>Works out when a boat can cross the sandbar.</source>
        <translation>Rechnet aus, wann ein Boot über die Sandbank kommt.</translation>
    </message>
    <message>
        <source>Knows which bin goes out, and when.</source>
        <translation>Weiß, welche Tonne wann an die Straße muss.</translation>
    </message>
    <message>
        <source>The tests that a student&apos;s mutant must get past will appear here. They need not obey the rules of the game.</source>
        <translation>Die Tests, an denen ein Mutant vorbeikommen muss, erscheinen hier. Sie müssen die Spielregeln nicht einhalten.</translation>
    </message>
    <message>
        <source>The room&apos;s number, as &quot;room list&quot; shows it</source>
        <translation>Die Nummer des Raums, wie „room list“ sie zeigt</translation>
    </message>
    <message>
        <source>How well the computer plays</source>
        <translation>Wie gut der Computer spielt</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>Nobody serves it now. Resume it with: mutant-duel room resume %1</source>
        <translation>Er wird gerade nicht betrieben. Setze ihn fort mit: mutant-duel room resume %1</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>There are no rooms yet. Open one with: mutant-duel room open --class FILE</source>
        <translation>Es gibt noch keine Räume. Öffne einen mit: mutant-duel room open --class FILE</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Let a whole class play together, or join one</source>
        <translation>Einen ganzen Kurs zusammen spielen lassen oder einem Raum beitreten</translation>
    </message>
    <message>
        <source>The seat&apos;s number, as &quot;room show&quot; shows it</source>
        <translation>Die Nummer des Platzes, wie „room show“ sie zeigt</translation>
    </message>
    <message>
        <source>The game&apos;s number in the room</source>
        <translation>Die Nummer des Spiels im Raum</translation>
    </message>
    <message>
        <source>The side, in teams</source>
        <translation>Die Seite, bei Teams</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Die Räume auflisten</translation>
    </message>
    <message>
        <source>Show a room&apos;s players, games and codes</source>
        <translation>Spieler, Spiele und Codes eines Raums zeigen</translation>
    </message>
    <message>
        <source>Start all games, or go on after a pause</source>
        <translation>Alle Spiele starten oder nach einer Pause fortsetzen</translation>
    </message>
    <message>
        <source>Pause all games</source>
        <translation>Alle Spiele anhalten</translation>
    </message>
    <message>
        <source>Add time, or take some away</source>
        <translation>Zeit hinzufügen oder abziehen</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Wie viel</translation>
    </message>
    <message>
        <source>End all games now. Open claims count as accepted.</source>
        <translation>Alle Spiele jetzt beenden. Offene Einsprüche gelten als angenommen.</translation>
    </message>
    <message>
        <source>Let nobody new in</source>
        <translation>Niemanden mehr einlassen</translation>
    </message>
    <message>
        <source>Let new players in again</source>
        <translation>Wieder neue Spieler einlassen</translation>
    </message>
    <message>
        <source>Form the teams, before the start</source>
        <translation>Vor dem Start die Teams bilden</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Move a player to a game and a side</source>
        <translation>Einen Spieler in ein Spiel und auf eine Seite setzen</translation>
    </message>
    <message>
        <source>Seat the computer in a game</source>
        <translation>Den Computer in ein Spiel setzen</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Einen Spieler umbenennen</translation>
    </message>
    <message>
        <source>Remove a player. Their moves stay.</source>
        <translation>Einen Spieler entfernen. Seine Züge bleiben.</translation>
    </message>
    <message>
        <source>Let a player take their seat again from another computer</source>
        <translation>Einen Spieler seinen Platz von einem anderen Computer aus wieder einnehmen lassen</translation>
    </message>
    <message>
        <source>Mark each student, and write grades and feedback</source>
        <translation>Alle bewerten und Noten und Rückmeldungen schreiben</translation>
    </message>
    <message>
        <source>Write a pack with a puzzle on the mutants that were missed most</source>
        <translation>Ein Paket mit einem Rätsel zu den am häufigsten übersehenen Mutanten schreiben</translation>
    </message>
    <message>
        <source>Add up each student&apos;s points over the rooms that have ended</source>
        <translation>Die Punkte aller über die beendeten Räume zusammenzählen</translation>
    </message>
    <message>
        <source>The first room to count</source>
        <translation>Der erste Raum, der zählt</translation>
    </message>
    <message>
        <source>Room %1 is open at %2</source>
        <translation>Raum %1 ist offen unter %2</translation>
    </message>
    <message>
        <source>Start it from another terminal with: mutant-duel room start %1</source>
        <translation>Starte ihn in einem anderen Terminal mit: mutant-duel room start %1</translation>
    </message>
    <message>
        <source>Ctrl+C closes it. It can be resumed.</source>
        <translation>Strg+C schließt ihn. Er lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The address of this machine to listen on</source>
        <translation>Die Adresse dieses Rechners, auf der gelauscht wird</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>The port, or 0 for a free one</source>
        <translation>Der Port, oder 0 für einen freien</translation>
    </message>
    <message>
        <source>What the link calls this machine</source>
        <translation>Wie der Link diesen Rechner nennt</translation>
    </message>
    <message>
        <source>A certificate in the PEM format, for TLS</source>
        <translation>Ein Zertifikat im PEM-Format, für TLS</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>Sein privater Schlüssel</translation>
    </message>
    <message>
        <source>Open a room, and serve it until stopped</source>
        <translation>Einen Raum öffnen und bis zum Abbruch betreiben</translation>
    </message>
    <message>
        <source>The exercise. For alone, several puzzles or whole packs.</source>
        <translation>Die Übung. Bei alone mehrere Rätsel oder ganze Pakete.</translation>
    </message>
    <message>
        <source>Attackers against defenders, all against all, or puzzles</source>
        <translation>Angreifer gegen Verteidiger, alle gegen alle, oder Rätsel</translation>
    </message>
    <message>
        <source>The players of a team (default: 3), or of a melee (default: 6)</source>
        <translation>Die Spieler eines Teams (Standard: 3) oder eines Getümmels (Standard: 6)</translation>
    </message>
    <message>
        <source>The time limit (default: 60, and none for alone)</source>
        <translation>Das Zeitlimit (Standard: 60, bei alone keines)</translation>
    </message>
    <message>
        <source>A class list. Each student then gets a personal code.</source>
        <translation>Eine Kursliste. Alle bekommen dann einen persönlichen Code.</translation>
    </message>
    <message>
        <source>The most live mutants of a player</source>
        <translation>Höchstzahl lebender Mutanten je Spieler</translation>
    </message>
    <message>
        <source>Claim a mutant once so many later tests have executed it and passed</source>
        <translation>Einspruch erheben, sobald so viele spätere Tests einen Mutanten ausgeführt und bestanden haben</translation>
    </message>
    <message>
        <source>Allow the coach in teams, and hints and explanations in puzzles</source>
        <translation>In Teams den Coach erlauben, und in Rätseln Tipps und Erklärungen</translation>
    </message>
    <message>
        <source>Serve a room again, under the same link</source>
        <translation>Einen Raum unter demselben Link wieder betreiben</translation>
    </message>
    <message>
        <source>This move needs &quot;exercise&quot;: the number of one of the room&apos;s puzzles.</source>
        <translation>Dieser Zug braucht &quot;exercise&quot;: die Nummer eines Rätsels des Raums.</translation>
    </message>
    <message>
        <source>This room has ended.</source>
        <translation>Dieser Raum ist beendet.</translation>
    </message>
    <message>
        <source>Take a seat, and play as with &quot;game play&quot;</source>
        <translation>Einen Platz einnehmen und wie mit „game play“ spielen</translation>
    </message>
    <message>
        <source>The room&apos;s link</source>
        <translation>Der Link des Raums</translation>
    </message>
    <message>
        <source>Your personal code, in a room with a roster</source>
        <translation>Dein persönlicher Code, in einem Raum mit Kursliste</translation>
    </message>
    <message>
        <source>The side that you wish for</source>
        <translation>Die Seite, die du dir wünschst</translation>
    </message>
    <message>
        <source>Tests keep passing on mutant %1, so the game claimed that it is equivalent.</source>
        <translation>Tests bestehen immer wieder auf Mutant %1, darum hat das Spiel Einspruch erhoben.</translation>
    </message>
    <message numerus="yes">
        <source>A draw at the top, with %n point(s).</source>
        <translation>
            <numerusform>Gleichstand an der Spitze, mit %n Punkt.</numerusform>
            <numerusform>Gleichstand an der Spitze, mit %n Punkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won, with %n point(s).</source>
        <translation>
            <numerusform>%1 hat mit %n Punkt gewonnen.</numerusform>
            <numerusform>%1 hat mit %n Punkten gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (the game raised it, so no side scores)</source>
        <translation>%1 (das Spiel hat ihn erhoben, darum punktet keine Seite)</translation>
    </message>
    <message>
        <source>Answer the claim on your mutant %1 before you plant another.</source>
        <translation>Beantworte den Einspruch gegen deinen Mutanten %1, bevor du einen weiteren einbaust.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n live mutant(s), which is the most that this game allows. Plant the next when one is killed or settled.</source>
        <translation>
            <numerusform>Du hast %n lebenden Mutanten, mehr erlaubt dieses Spiel nicht. Baue den nächsten ein, wenn einer getötet oder geklärt ist.</numerusform>
            <numerusform>Du hast %n lebende Mutanten, mehr erlaubt dieses Spiel nicht. Baue den nächsten ein, wenn einer getötet oder geklärt ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim your own mutant.</source>
        <translation>Gegen deinen eigenen Mutanten kannst du keinen Einspruch erheben.</translation>
    </message>
    <message>
        <source>A claim needs a test that executes mutant %1. Send one first.</source>
        <translation>Ein Einspruch braucht einen Test, der Mutant %1 ausführt. Schicke zuerst einen.</translation>
    </message>
    <message>
        <source>%1 planted mutant %2, and answers for it.</source>
        <translation>%1 hat Mutant %2 eingebaut und antwortet für ihn.</translation>
    </message>
    <message>
        <source>A room&apos;s game has no turns to pass, and only the teacher or the clock ends it.</source>
        <translation>In einem Raum gibt es keine Züge zu passen, und nur die Lehrkraft oder die Uhr beendet das Spiel.</translation>
    </message>
    <message>
        <source>Time is up. Only open claims may still be answered.</source>
        <translation>Die Zeit ist um. Nur offene Einsprüche dürfen noch beantwortet werden.</translation>
    </message>
    <message>
        <source>A player may send at most %1 mutants and as many tests in one game.</source>
        <translation>Ein Spieler darf in einem Spiel höchstens %1 Mutanten und ebenso viele Tests schicken.</translation>
    </message>
    <message>
        <source>Useful tests: %1. Each kills a mutant that your earlier tests miss.</source>
        <translation>Nützliche Tests: %1. Jeder tötet einen Mutanten, den deine früheren Tests übersehen.</translation>
    </message>
    <message>
        <source>Useful mutants: %1. Each can be killed, and survived its arrival or some student&apos;s tests.</source>
        <translation>Nützliche Mutanten: %1. Jeder lässt sich töten und hat seine Ankunft oder die Tests von jemandem überlebt.</translation>
    </message>
    <message>
        <source>Code from a room runs only in a sandbox, and this computer has none.</source>
        <translation>Code aus einem Raum läuft nur in einer Sandbox, und dieser Computer hat keine.</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>Der Host antwortet nicht.</translation>
    </message>
    <message>
        <source>The host sent a game that makes no sense.</source>
        <translation>Der Host hat ein Spiel geschickt, das keinen Sinn ergibt.</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>Du hast den Raum verlassen.</translation>
    </message>
    <message>
        <source>The move was made, but you do not sit at this board now.</source>
        <translation>Der Zug wurde gemacht, aber du sitzt nicht mehr an diesem Brett.</translation>
    </message>
    <message>
        <source>The move was sent, and may still count. If you send it again, it counts once.</source>
        <translation>Der Zug wurde geschickt und kann noch zählen. Schickst du ihn noch einmal, zählt er nur einmal.</translation>
    </message>
    <message>
        <source>The host has been out of reach for minutes. A move that you send again counts once.</source>
        <translation>Der Host ist seit Minuten nicht erreichbar. Ein Zug, den du noch einmal schickst, zählt nur einmal.</translation>
    </message>
    <message>
        <source>The room cannot be reached: %1. Check the link, and that you are on the same network as your teacher.</source>
        <translation>Der Raum ist nicht erreichbar: %1. Prüfe den Link und ob du im selben Netz bist wie deine Lehrkraft.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the link of a room. One looks like http://192.168.1.20:7412/k7m2xq.</source>
        <translation>„%1“ ist kein Link eines Raums. Einer sieht so aus: http://192.168.1.20:7412/k7m2xq.</translation>
    </message>
    <message>
        <source>A name needs at least one letter or digit.</source>
        <translation>Ein Name braucht mindestens einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>The room is full: it has %1 seats.</source>
        <translation>Der Raum ist voll: Er hat %1 Plätze.</translation>
    </message>
    <message>
        <source>This room needs your personal code. Your teacher has it.</source>
        <translation>Dieser Raum braucht deinen persönlichen Code. Deine Lehrkraft hat ihn.</translation>
    </message>
    <message>
        <source>Somebody called %1 is in the room already. Choose another name or, if that is you on another computer, ask your teacher to release the seat.</source>
        <translation>Jemand namens %1 ist schon im Raum. Wähle einen anderen Namen oder, wenn du das an einem anderen Computer bist, bitte deine Lehrkraft, den Platz freizugeben.</translation>
    </message>
    <message>
        <source>The room has no seat %1.</source>
        <translation>Der Raum hat keinen Platz %1.</translation>
    </message>
    <message>
        <source>The room has no game %1.</source>
        <translation>Der Raum hat kein Spiel %1.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>A room may last a week at most.</source>
        <translation>Ein Raum darf höchstens eine Woche dauern.</translation>
    </message>
    <message>
        <source>A seat&apos;s token needs at least %1 characters.</source>
        <translation>Das Token eines Platzes braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>The teacher has removed you from the room.</source>
        <translation>Die Lehrkraft hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>The teacher has locked the room.</source>
        <translation>Die Lehrkraft hat den Raum gesperrt.</translation>
    </message>
    <message>
        <source>The room has not been started.</source>
        <translation>Der Raum wurde noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Another player is called %1.</source>
        <translation>Ein anderer Spieler heißt %1.</translation>
    </message>
    <message>
        <source>The games have begun. Move single players instead.</source>
        <translation>Die Spiele haben begonnen. Verschiebe stattdessen einzelne Spieler.</translation>
    </message>
    <message>
        <source>You are sending too much. Wait a moment.</source>
        <translation>Du schickst zu viel. Warte einen Moment.</translation>
    </message>
    <message>
        <source>A connection joins once, before all else.</source>
        <translation>Eine Verbindung tritt einmal bei, vor allem anderen.</translation>
    </message>
    <message>
        <source>The host cannot read this message: %1</source>
        <translation>Der Host kann diese Nachricht nicht lesen: %1</translation>
    </message>
    <message>
        <source>The host could not store this. Tell your teacher.</source>
        <translation>Der Host konnte das nicht speichern. Sag es deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>The room speaks version %1 of the protocol, and your program version %2. Use the same release of Mutant Duel as your teacher.</source>
        <translation>Der Raum spricht Version %1 des Protokolls und dein Programm Version %2. Nimm dieselbe Ausgabe von Mutant Duel wie deine Lehrkraft.</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from your address. Wait a moment.</source>
        <translation>Von deiner Adresse kamen zu viele falsche Codes. Warte einen Moment.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the end of the link.</source>
        <translation>Der Code ist falsch. Prüfe das Ende des Links.</translation>
    </message>
    <message>
        <source>Your seat is in use in other windows.</source>
        <translation>Dein Platz wird in anderen Fenstern benutzt.</translation>
    </message>
    <message>
        <source>You do not sit at this board now.</source>
        <translation>Du sitzt nicht mehr an diesem Brett.</translation>
    </message>
    <message>
        <source>You have no team to talk to.</source>
        <translation>Du hast kein Team, mit dem du schreiben könntest.</translation>
    </message>
    <message>
        <source>A message has 1 to %1 characters.</source>
        <translation>Eine Nachricht hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Check the free space and the permissions.</source>
        <translation>In %1 lässt sich nichts schreiben. Prüfe den freien Platz und die Rechte.</translation>
    </message>
    <message>
        <source>The host of room %1 does not answer.</source>
        <translation>Der Host von Raum %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Room %1 is being served already.</source>
        <translation>Raum %1 wird schon betrieben.</translation>
    </message>
    <message>
        <source>No socket for the teacher&apos;s commands could be made: %1</source>
        <translation>Für die Befehle der Lehrkraft ließ sich kein Socket anlegen: %1</translation>
    </message>
    <message>
        <source>The host could not judge or store this. Nothing was scored: tell your teacher, and send it again.</source>
        <translation>Der Host konnte das nicht beurteilen oder speichern. Nichts wurde gewertet: Sag es deiner Lehrkraft, und schicke es noch einmal.</translation>
    </message>
    <message>
        <source>%1 is not a certificate in the PEM format.</source>
        <translation>%1 ist kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 is not the certificate&apos;s key, in the PEM format and without a password.</source>
        <translation>%1 ist nicht der Schlüssel des Zertifikats, im PEM-Format und ohne Passwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation>„%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2</source>
        <translation>Port %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>%1 requests of yours are waiting already. Wait for their answers.</source>
        <translation>%1 deiner Anfragen warten schon. Warte auf ihre Antworten.</translation>
    </message>
    <message>
        <source>Only a mutant, a test or a proof can be tried.</source>
        <translation>Nur ein Mutant, ein Test oder ein Beweis lässt sich proben.</translation>
    </message>
    <message>
        <source>The teacher has paused the room.</source>
        <translation>Die Lehrkraft hat den Raum angehalten.</translation>
    </message>
    <message>
        <source>A puzzle takes at most %1 attempts.</source>
        <translation>Ein Rätsel nimmt höchstens %1 Versuche an.</translation>
    </message>
    <message>
        <source>Attempt %1 at %2</source>
        <translation>Versuch %1 bei %2</translation>
    </message>
    <message>
        <source>Teams and a melee play on one class or one exercise.</source>
        <translation>Teams und Getümmel spielen auf einer Klasse oder einer Übung.</translation>
    </message>
    <message>
        <source>Students who work alone need puzzles. Choose them from a pack.</source>
        <translation>Wer allein arbeitet, braucht Rätsel. Wähle sie aus einem Paket.</translation>
    </message>
    <message>
        <source>%1 is a match. Play it in teams or as a melee.</source>
        <translation>%1 ist eine Partie. Spiele sie in Teams oder als Getümmel.</translation>
    </message>
    <message>
        <source>%1 is an equivalence puzzle, which students can only work on alone.</source>
        <translation>%1 ist ein Äquivalenz-Rätsel, das sich nur allein bearbeiten lässt.</translation>
    </message>
    <message>
        <source>A room has at most %1 seats, and the roster lists %2 students.</source>
        <translation>Ein Raum hat höchstens %1 Plätze, und die Kursliste nennt %2 Personen.</translation>
    </message>
    <message>
        <source>A certificate and its key go together: give both, or neither.</source>
        <translation>Ein Zertifikat und sein Schlüssel gehören zusammen: Gib beide an oder keines.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Getümmel</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Most missed in %1</source>
        <translation>Am häufigsten übersehen in %1</translation>
    </message>
    <message>
        <source>The tests of the class missed these mutants most often. Kill them all.</source>
        <translation>Diese Mutanten haben die Tests des Kurses am häufigsten übersehen. Töte sie alle.</translation>
    </message>
    <message>
        <source>Room %1 has not been started, so it has no results.</source>
        <translation>Raum %1 wurde nicht gestartet und hat darum keine Ergebnisse.</translation>
    </message>
    <message>
        <source>The teacher removed this student from the room.</source>
        <translation>Die Lehrkraft hat diese Person aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>The room has not ended. These marks may still change, and the feedback shows hidden mutants.</source>
        <translation>Der Raum ist nicht beendet. Diese Noten können sich noch ändern, und die Rückmeldungen zeigen verdeckte Mutanten.</translation>
    </message>
    <message>
        <source>There is no room %1.</source>
        <translation>Es gibt keinen Raum %1.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>has not come</source>
        <translation>nicht gekommen</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message numerus="yes">
        <source>refused %n time(s) in a row</source>
        <translation>
            <numerusform>%n-mal in Folge abgelehnt</numerusform>
            <numerusform>%n-mal in Folge abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>idle for %n minute(s)</source>
        <translation>
            <numerusform>seit %n Minute untätig</numerusform>
            <numerusform>seit %n Minuten untätig</numerusform>
        </translation>
    </message>
    <message>
        <source>**Teams** in a room, with at most %1 live mutants for each player</source>
        <translation>**Teams** in einem Raum, mit höchstens %1 lebenden Mutanten je Spieler</translation>
    </message>
    <message>
        <source>**A melee** in a room, with at most %1 live mutants for each player</source>
        <translation>**Ein Getümmel** in einem Raum, mit höchstens %1 lebenden Mutanten je Spieler</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>deiner</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>Play with your class, by your teacher&apos;s link.</source>
        <translation>Spiele mit deinem Kurs, über den Link der Lehrkraft.</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Raum öffnen</translation>
    </message>
    <message numerus="yes">
        <source>A melee of %n player(s)</source>
        <translation>
            <numerusform>Ein Getümmel mit %n Spieler</numerusform>
            <numerusform>Ein Getümmel mit %n Spielern</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mutant %1 is claimed to be equivalent.</source>
        <translation>Gegen deinen Mutanten %1 gibt es einen Einspruch.</translation>
    </message>
    <message numerus="yes">
        <source>%1 killed your mutant(s) %2.</source>
        <translation>
            <numerusform>%1 hat deinen Mutanten %2 getötet.</numerusform>
            <numerusform>%1 hat deine Mutanten %2 getötet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer later</source>
        <translation>Später antworten</translation>
    </message>
    <message>
        <source>Answer the claim</source>
        <translation>Einspruch beantworten</translation>
    </message>
    <message>
        <source>The game is over, and is kept in your profile.</source>
        <translation>Das Spiel ist zu Ende und bleibt in deinem Profil.</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Den Raum verlassen</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The connection is lost, and will come back by itself. Your text is kept.</source>
        <translation>Die Verbindung ist weg und kommt von selbst wieder. Dein Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>Du trittst dem Raum bei…</translation>
    </message>
    <message>
        <source>You are in the room as %1. It begins when your teacher starts it.</source>
        <translation>Du bist als %1 im Raum. Es geht los, wenn deine Lehrkraft startet.</translation>
    </message>
    <message numerus="yes">
        <source>The host is busy: %n request(s) wait, and yours is in turn.</source>
        <translation>
            <numerusform>Der Host ist ausgelastet: %n Anfrage wartet, und deine kommt an die Reihe.</numerusform>
            <numerusform>Der Host ist ausgelastet: %n Anfragen warten, und deine kommt an die Reihe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players and chat</source>
        <translation>Spieler und Chat</translation>
    </message>
    <message>
        <source>Your personal code</source>
        <translation>Dein persönlicher Code</translation>
    </message>
    <message>
        <source>Only if your teacher gave you one</source>
        <translation>Nur wenn du einen bekommen hast</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Points by player</source>
        <translation>Punkte je Spieler</translation>
    </message>
    <message>
        <source>Message to your team</source>
        <translation>Nachricht an dein Team</translation>
    </message>
    <message>
        <source>Write, and press Enter</source>
        <translation>Schreiben, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (abwesend)</translation>
    </message>
    <message>
        <source>Attack %1, defence %2, claims %3</source>
        <translation>Angriff %1, Verteidigung %2, Einsprüche %3</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Den Raum schließen</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>5 more minutes</source>
        <translation>5 Minuten mehr</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End the room for everybody now? Open claims count as accepted.</source>
        <translation>Den Raum jetzt für alle beenden? Offene Einsprüche gelten als angenommen.</translation>
    </message>
    <message>
        <source>End the room</source>
        <translation>Den Raum beenden</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum sperren</translation>
    </message>
    <message>
        <source>Save the personal codes…</source>
        <translation>Codes speichern…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>By earlier results, like with like</source>
        <translation>Nach früheren Ergebnissen, ähnlich Starke zusammen</translation>
    </message>
    <message>
        <source>With last time&apos;s sides swapped</source>
        <translation>Mit getauschten Seiten vom letzten Mal</translation>
    </message>
    <message>
        <source>Form teams</source>
        <translation>Teams bilden</translation>
    </message>
    <message>
        <source>Afterwards you can drag players to other teams.</source>
        <translation>Danach kannst du Spieler in andere Teams ziehen.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>Den Spieler verschieben</translation>
    </message>
    <message>
        <source>Add the computer…</source>
        <translation>Computer dazu…</translation>
    </message>
    <message>
        <source>Add the computer</source>
        <translation>Den Computer dazusetzen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Let this player take the seat again, also from another computer? Without a roster, whoever gives the name first gets it.</source>
        <translation>Diesen Spieler den Platz wieder einnehmen lassen, auch von einem anderen Computer? Ohne Kursliste bekommt ihn, wer den Namen zuerst angibt.</translation>
    </message>
    <message>
        <source>Release the seat</source>
        <translation>Den Platz freigeben</translation>
    </message>
    <message>
        <source>Remove this player from the room? Their moves stay.</source>
        <translation>Diesen Spieler aus dem Raum entfernen? Seine Züge bleiben.</translation>
    </message>
    <message>
        <source>Remove the player</source>
        <translation>Den Spieler entfernen</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Den Spieler umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Save the personal codes</source>
        <translation>Die persönlichen Codes speichern</translation>
    </message>
    <message>
        <source>The codes are in %1. Give each student only their own.</source>
        <translation>Die Codes stehen in %1. Gib allen nur ihren eigenen.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>The program that served this room has stopped. Go back, and choose the room again to serve it.</source>
        <translation>Das Programm, das diesen Raum betrieben hat, wurde beendet. Geh zurück und wähle den Raum noch einmal, um ihn zu betreiben.</translation>
    </message>
    <message>
        <source>%1 of %2 have come</source>
        <translation>%1 von %2 sind da</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) in the room</source>
        <translation>
            <numerusform>%n Spieler im Raum</numerusform>
            <numerusform>%n Spieler im Raum</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Raum entsperren</translation>
    </message>
    <message>
        <source>Close the room? Students cannot play until you resume it. Nothing is lost, and the clock stands still.</source>
        <translation>Den Raum schließen? Niemand kann spielen, bis du ihn fortsetzt. Nichts geht verloren, und die Uhr steht still.</translation>
    </message>
    <message>
        <source>What to play on</source>
        <translation>Worauf gespielt wird</translation>
    </message>
    <message>
        <source>Earlier rooms</source>
        <translation>Frühere Räume</translation>
    </message>
    <message>
        <source>Your rooms will appear here, to be resumed or graded.</source>
        <translation>Hier erscheinen deine Räume, zum Fortsetzen oder Bewerten.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Den Raum öffnen</translation>
    </message>
    <message>
        <source>Tick the puzzles that the students are to work through.</source>
        <translation>Hake die Rätsel an, die bearbeitet werden sollen.</translation>
    </message>
    <message>
        <source>Opening the room…</source>
        <translation>Der Raum wird geöffnet…</translation>
    </message>
    <message>
        <source>Each student&apos;s points over the rooms that have ended will appear here.</source>
        <translation>Hier erscheinen die Punkte aller über die beendeten Räume.</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up. Open claims are being answered.</source>
        <translation>Die Zeit ist um. Offene Einsprüche werden beantwortet.</translation>
    </message>
    <message>
        <source>%1 (F11 fills the screen)</source>
        <translation>%1 (F11 füllt den Bildschirm)</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Der Link als QR-Code</translation>
    </message>
    <message>
        <source>Everybody sees all code</source>
        <translation>Alle sehen allen Code</translation>
    </message>
    <message>
        <source>The other side&apos;s code is hidden</source>
        <translation>Code der Gegner ist verdeckt</translation>
    </message>
    <message>
        <source>Address to listen on</source>
        <translation>Adresse zum Lauschen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Irgendein freier</translation>
    </message>
    <message>
        <source>Passing tests before the game claims</source>
        <translation>Bestandene Tests bis zum Einspruch</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Players together</source>
        <translation>Spieler je Gruppe</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Attackers against defenders, all at once, in as many games as the class needs.</source>
        <translation>Angreifer gegen Verteidiger, alle zugleich, in so vielen Spielen, wie der Kurs braucht.</translation>
    </message>
    <message>
        <source>Everybody attacks and defends, against all others in their game.</source>
        <translation>Alle greifen an und verteidigen, gegen alle anderen in ihrem Spiel.</translation>
    </message>
    <message>
        <source>Everybody works through puzzles: a lab, homework or an exam.</source>
        <translation>Alle bearbeiten Rätsel: im Praktikum, als Hausaufgabe oder Prüfung.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Make a puzzle of the most missed</source>
        <translation>Rätsel aus den Übersehenen machen</translation>
    </message>
    <message>
        <source>Students will appear here as they join.</source>
        <translation>Hier erscheinen alle, die beitreten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the name of a machine nor an IP address.</source>
        <translation>„%1“ ist weder der Name eines Rechners noch eine IP-Adresse.</translation>
    </message>
    <message>
        <source>Games, rooms and grading use Landlock and seccomp. Only the analysis of a project needs more:</source>
        <translation>Spiele, Räume und die Bewertung nutzen Landlock und seccomp. Nur die Analyse eines Projekts braucht mehr:</translation>
    </message>
    <message>
        <source>This system lacks Landlock, or has one older than that of Linux 6.2.</source>
        <translation>Diesem System fehlt Landlock, oder es ist älter als das von Linux 6.2.</translation>
    </message>
    <message>
        <source>The teacher has released your seat. If it is still yours, join again.</source>
        <translation>Die Lehrkraft hat deinen Platz freigegeben. Wenn er noch deiner ist, tritt noch einmal bei.</translation>
    </message>
    <message>
        <source>Show each student in a browser their page of feedback</source>
        <translation>Allen Studierenden im Browser ihre Seite mit Feedback zeigen</translation>
    </message>
    <message>
        <source>The tests have not been run on all mutants.</source>
        <translation>Die Tests wurden nicht auf allen Mutanten ausgeführt.</translation>
    </message>
    <message>
        <source>This game is too long for a debrief here. The board and the timeline show all of it.</source>
        <translation>Dieses Spiel ist zu lang für eine Auswertung hier. Das Brett und der Verlauf zeigen alles.</translation>
    </message>
    <message>
        <source>This game is too large for a kill matrix here.</source>
        <translation>Dieses Spiel ist zu groß für eine Kill-Matrix hier.</translation>
    </message>
    <message>
        <source>The host could not run the game again. Tell your teacher.</source>
        <translation>Der Host konnte das Spiel nicht erneut ausführen. Sag es deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>The host is working out the kill matrix and the survivors: %1%</source>
        <translation>Der Host berechnet die Kill-Matrix und die Überlebenden: %1%</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Allow this page to store data, so that it can keep your seat and your text.</source>
        <translation>Erlaube dieser Seite, Daten zu speichern, damit sie deinen Platz und deinen Text behalten kann.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Control character</source>
        <translation>Steuerzeichen</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Strg+F</translation>
    </message>
    <message>
        <source>Ctrl+Space suggests what to write. Esc and then Tab leaves the editor.</source>
        <translation>Strg+Leertaste macht Vorschläge. Esc und dann Tab verlässt den Editor.</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Earlier moves</source>
        <translation>Frühere Züge</translation>
    </message>
    <message>
        <source>Esc, then Tab</source>
        <translation>Esc, dann Tab</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>on line</source>
        <translation>in Zeile</translation>
    </message>
    <message>
        <source>Reached by test %1</source>
        <translation>Erreicht von Test %1</translation>
    </message>
    <message>
        <source>Reached by tests %1</source>
        <translation>Erreicht von den Tests %1</translation>
    </message>
    <message>
        <source>Replaced on line %1</source>
        <translation>In Zeile %1 ersetzt</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Selection deleted</source>
        <translation>Auswahl gelöscht</translation>
    </message>
    <message>
        <source>The host has no time to check your text now. Try still works.</source>
        <translation>Der Host hat gerade keine Zeit, deinen Text zu prüfen. Die Probe geht weiterhin.</translation>
    </message>
    <message>
        <source>This browser cannot store your text, so a reload would lose it.</source>
        <translation>Dieser Browser kann deinen Text nicht speichern, beim Neuladen ginge er verloren.</translation>
    </message>
    <message>
        <source>The board needs JavaScript. Allow it for this page.</source>
        <translation>Das Brett braucht JavaScript. Erlaube es für diese Seite.</translation>
    </message>
    <message>
        <source>End the room first: the feedback shows hidden mutants.</source>
        <translation>Beende zuerst den Raum: Das Feedback zeigt verdeckte Mutanten.</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) can read their feedback in a browser, at the room&apos;s link, while the room is open.</source>
        <translation>
            <numerusform>%n Person kann ihr Feedback im Browser unter dem Link des Raums lesen, solange der Raum offen ist.</numerusform>
            <numerusform>%n Personen können ihr Feedback im Browser unter dem Link des Raums lesen, solange der Raum offen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send the feedback</source>
        <translation>Feedback senden</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Strg+I</translation>
    </message>
    <message>
        <source>Show all imports</source>
        <translation>Alle Imports zeigen</translation>
    </message>
</context>
</TS>
