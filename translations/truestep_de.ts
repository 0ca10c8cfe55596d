<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnswerText</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 pipeline of %Ln device(s)</source>
        <translation>
            <numerusform>1 Pipeline aus %Ln Gerät</numerusform>
            <numerusform>1 Pipeline aus %Ln Geräten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a step, on %2.</source>
        <translation>%1 pro Schritt, auf %2.</translation>
    </message>
    <message>
        <source>%1 a step, in micro-batches of up to %2 tokens, on %3.</source>
        <translation>%1 pro Schritt, in Mikro-Batches mit bis zu %2 Tokens, auf %3.</translation>
    </message>
    <message>
        <source>%1 a step = %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>%1 pro Schritt = %2 pro Mikro-Batch x %3 akkumuliert, auf %4.</translation>
    </message>
    <message>
        <source>%1 a step, within %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>%1 pro Schritt, höchstens %2 pro Mikro-Batch x %3 akkumuliert, auf %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 an epoch.</source>
        <translation>%1 pro Epoche.</translation>
    </message>
    <message>
        <source>%1 an epoch, the last with %2.</source>
        <translation>%1 pro Epoche, im letzten: %2.</translation>
    </message>
    <message>
        <source>Nothing is held out, so there is no evaluation.</source>
        <translation>Nichts wird zurückgehalten, daher gibt es keine Auswertung.</translation>
    </message>
    <message>
        <source>Evaluates at the start and at the end.</source>
        <translation>Wertet am Anfang und am Ende aus.</translation>
    </message>
    <message>
        <source>Evaluates every %1 = %2.</source>
        <translation>Abstand der Auswertungen: %1 = %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) in all, in %1 on %2.</source>
        <translation>
            <numerusform>%Ln Schritt insgesamt, in %1 auf %2.</numerusform>
            <numerusform>%Ln Schritte insgesamt, in %1 auf %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) to train on, %1 to evaluate on.</source>
        <translation>
            <numerusform>%Ln Beispiel zum Trainieren, %1 zum Auswerten.</numerusform>
            <numerusform>%Ln Beispiele zum Trainieren, %1 zum Auswerten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warms up for %Ln step(s).</source>
        <translation>
            <numerusform>Wärmt %Ln Schritt lang auf.</numerusform>
            <numerusform>Wärmt %Ln Schritte lang auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Branches from run %1.</source>
        <translation>Zweigt von Lauf %1 ab.</translation>
    </message>
    <message>
        <source>Starts from random weights.</source>
        <translation>Beginnt mit zufälligen Gewichten.</translation>
    </message>
    <message>
        <source>Trains adapters of rank %1.</source>
        <translation>Trainiert Adapter vom Rang %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ends early after %Ln evaluation(s) without a new best.</source>
        <translation>
            <numerusform>Endet vorzeitig nach %Ln Auswertung ohne neuen Bestwert.</numerusform>
            <numerusform>Endet vorzeitig nach %Ln Auswertungen ohne neuen Bestwert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es).</source>
        <translation>
            <numerusform>%Ln Klasse.</numerusform>
            <numerusform>%Ln Klassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cut to %1 tokens.</source>
        <translation>
            <numerusform>%Ln Zeile auf %1 Tokens gekürzt.</numerusform>
            <numerusform>%Ln Zeilen auf %1 Tokens gekürzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) left out.</source>
        <translation>
            <numerusform>%Ln fehlerhafte Zeile ausgelassen.</numerusform>
            <numerusform>%Ln fehlerhafte Zeilen ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does not learn from lines %1.</source>
        <translation>Lernt nicht aus den Zeilen %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>%Ln Duplikat ausgelassen.</numerusform>
            <numerusform>%Ln Duplikate ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>not finite</source>
        <translation>nicht endlich</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 bei Schritt %2</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
</context>
<context>
    <name>ChartBoard</name>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Draws values on a logarithmic axis.</source>
        <translation>Zeichnet die Werte auf einer logarithmischen Achse.</translation>
    </message>
    <message>
        <source>Clip outliers</source>
        <translation>Ohne Ausreißer</translation>
    </message>
    <message>
        <source>Fits the axis to most values. The others run off the chart.</source>
        <translation>Passt die Achse an die meisten Werte an. Die übrigen ragen aus dem Diagramm.</translation>
    </message>
    <message>
        <source>Group seeds</source>
        <translation>Seeds gruppieren</translation>
    </message>
    <message>
        <source>Draws runs that differ only in their seed as a mean, in a band from the lowest to the highest.</source>
        <translation>Zeichnet Läufe, die sich nur im Seed unterscheiden, als Mittelwert in einem Band vom niedrigsten zum höchsten.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Averages over about %1 points.</source>
        <translation>Mittelt über etwa %1 Punkte.</translation>
    </message>
    <message>
        <source>Click the loss to read a step · Ctrl+wheel zooms · drag pans</source>
        <translation>Klick auf den Verlust: Schritt lesen · Strg+Rad: Zoom · Ziehen: verschieben</translation>
    </message>
    <message>
        <source>● evaluation  ★ best  ▲ checkpoint  ◆ resume  ┊ epoch  ✕ not finite</source>
        <translation>● Auswertung  ★ beste  ▲ Checkpoint  ◆ fortgesetzt  ┊ Epoche  ✕ nicht endlich</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Start from the bundled example&apos;s settings.</source>
        <translation>Von den Einstellungen des mitgelieferten Beispiels ausgehen.</translation>
    </message>
    <message>
        <source>Do not measure time and memory, which needs the weights.</source>
        <translation>Zeit und Speicher nicht messen; dafür wären die Gewichte nötig.</translation>
    </message>
    <message>
        <source>Print what the model sees of this example, from 1.</source>
        <translation>Ausgeben, was das Modell von diesem Beispiel sieht, ab 1.</translation>
    </message>
    <message>
        <source>Train. Flags override the file.</source>
        <translation>Trainieren. Optionen haben Vorrang vor der Datei.</translation>
    </message>
    <message>
        <source>Check the settings and the data, without training.</source>
        <translation>Einstellungen und Daten prüfen, ohne zu trainieren.</translation>
    </message>
    <message>
        <source>Describe every setting.</source>
        <translation>Jede Einstellung beschreiben.</translation>
    </message>
    <message>
        <source>Save a checkpoint, and free the run&apos;s devices.</source>
        <translation>Einen Checkpoint speichern und die Geräte des Laufs freigeben.</translation>
    </message>
    <message>
        <source>Stop a run and keep its weights.</source>
        <translation>Einen Lauf stoppen und seine Gewichte behalten.</translation>
    </message>
    <message>
        <source>Delete a run, after asking.</source>
        <translation>Einen Lauf nach Rückfrage löschen.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>Nicht nachfragen.</translation>
    </message>
    <message>
        <source>List the runs, or those that match words and tests such as seed=1.</source>
        <translation>Die Läufe auflisten, oder jene, die zu Wörtern und Tests wie seed=1 passen.</translation>
    </message>
    <message>
        <source>The facts, settings and metrics to show, with commas between them.</source>
        <translation>Die zu zeigenden Angaben, Einstellungen und Metriken, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Rename a run, or change its tags or its note.</source>
        <translation>Einen Lauf umbenennen oder seine Tags oder Notiz ändern.</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>Der neue Name.</translation>
    </message>
    <message>
        <source>Its tags, with commas between them.</source>
        <translation>Seine Tags, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Its note.</source>
        <translation>Seine Notiz.</translation>
    </message>
    <message>
        <source>Show a run&apos;s outcome and settings.</source>
        <translation>Ergebnis und Einstellungen eines Laufs zeigen.</translation>
    </message>
    <message>
        <source>Write a summary, a chart, a log for other tools, or a model.</source>
        <translation>Einen Bericht, ein Diagramm, ein Protokoll für andere Werkzeuge oder ein Modell schreiben.</translation>
    </message>
    <message>
        <source>The file to write: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents or trainer_state.json.</source>
        <translation>Die Zieldatei: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents oder trainer_state.json.</translation>
    </message>
    <message>
        <source>Put the hardest evaluation examples into the summary.</source>
        <translation>Die schwersten Auswertungsbeispiele in den Bericht aufnehmen.</translation>
    </message>
    <message>
        <source>Write only this chart, such as loss or eval/accuracy.</source>
        <translation>Nur dieses Diagramm schreiben, etwa loss oder eval/accuracy.</translation>
    </message>
    <message>
        <source>Write the last or the best model, to a new folder.</source>
        <translation>Das letzte (last) oder das beste (best) Modell in einen neuen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Write a LoRA run&apos;s adapter, and do not merge it.</source>
        <translation>Den Adapter eines LoRA-Laufs schreiben, ohne ihn zusammenzuführen.</translation>
    </message>
    <message>
        <source>Import logs of Trainer, TensorBoard or Lightning.</source>
        <translation>Protokolle von Trainer, TensorBoard oder Lightning importieren.</translation>
    </message>
    <message>
        <source>The name for the run.</source>
        <translation>Der Name für den Lauf.</translation>
    </message>
    <message>
        <source>Keep importing as the logs grow, until Ctrl-C.</source>
        <translation>Weiter importieren, während die Protokolle wachsen, bis Strg-C.</translation>
    </message>
    <message>
        <source>Label a file&apos;s rows, or answer them, with a run&apos;s model. One JSON line a row.</source>
        <translation>Die Zeilen einer Datei mit dem Modell eines Laufs labeln oder beantworten. Eine JSON-Zeile pro Zeile.</translation>
    </message>
    <message>
        <source>The most tokens to generate for a row.</source>
        <translation>Die Höchstzahl erzeugter Tokens pro Zeile.</translation>
    </message>
    <message>
        <source>Above 0, draws each token instead of taking the likeliest.</source>
        <translation>Über 0 wird jedes Token gezogen, statt das wahrscheinlichste zu nehmen.</translation>
    </message>
    <message>
        <source>The one device to use.</source>
        <translation>Das eine zu verwendende Gerät.</translation>
    </message>
    <message>
        <source>Also print the logits.</source>
        <translation>Auch die Logits ausgeben.</translation>
    </message>
    <message>
        <source>Show a data file&apos;s rows as Truestep reads them.</source>
        <translation>Die Zeilen einer Datendatei so zeigen, wie Truestep sie liest.</translation>
    </message>
    <message>
        <source>How many rows to show.</source>
        <translation>Wie viele Zeilen gezeigt werden.</translation>
    </message>
    <message>
        <source>Truestep fine-tunes Hugging Face models. With no command, it opens its window.</source>
        <translation>Truestep trainiert Hugging-Face-Modelle nach. Ohne Befehl öffnet es sein Fenster.</translation>
    </message>
    <message>
        <source>RUN is an id or a name. Every command takes --json and --help.</source>
        <translation>RUN ist eine Nummer oder ein Name. Jeder Befehl versteht --json und --help.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>As in transformers&apos; Trainer, in place of batch_size and micro_batch_size.</source>
        <translation>Wie beim Trainer von transformers, anstelle von batch_size und micro_batch_size.</translation>
    </message>
    <message>
        <source>The arguments do not fit the command.</source>
        <translation>Die Argumente passen nicht zum Befehl.</translation>
    </message>
    <message>
        <source>List the CPU and each GPU, and say why one cannot be used.</source>
        <translation>Die CPU und jede GPU auflisten, mit dem Grund, falls eine nicht nutzbar ist.</translation>
    </message>
    <message>
        <source>Compare each fused kernel with its definition, on every usable GPU.</source>
        <translation>Jeden fusionierten Kernel auf jeder nutzbaren GPU mit seiner Definition vergleichen.</translation>
    </message>
    <message>
        <source>Above 1, makes tokens that the text already has less likely.</source>
        <translation>Über 1 werden Tokens, die der Text schon enthält, weniger wahrscheinlich.</translation>
    </message>
    <message>
        <source>Free the checkpoints that these runs, or all, can do without, after asking.</source>
        <translation>Nach Rückfrage die Checkpoints freigeben, die diese oder alle Läufe entbehren können.</translation>
    </message>
    <message>
        <source>Replace a file that is not an earlier export. An input of a run is never replaced.</source>
        <translation>Auch eine Datei ersetzen, die kein früherer Export ist. Eine Eingabe eines Laufs wird nie ersetzt.</translation>
    </message>
    <message>
        <source>Go on with a run. Only its placement and the paths of its data may change.</source>
        <translation>Einen Lauf fortsetzen. Nur seine Platzierung und die Pfade seiner Daten dürfen sich ändern.</translation>
    </message>
    <message>
        <source>Start from a preset: standard, quick, low_memory or trainer.</source>
        <translation>Mit einer Vorlage beginnen: standard, quick, low_memory oder trainer.</translation>
    </message>
    <message>
        <source>Write the file&apos;s rows with their answers: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>Die Zeilen der Datei mit ihren Antworten schreiben: .csv, .tsv, .xlsx oder .jsonl.</translation>
    </message>
    <message>
        <source>Score a run&apos;s model on a labelled file.</source>
        <translation>Das Modell eines Laufs auf einer Datei mit Labels bewerten.</translation>
    </message>
    <message>
        <source>Also score this run, and compare the two row by row.</source>
        <translation>Auch diesen Lauf bewerten und beide Zeile für Zeile vergleichen.</translation>
    </message>
    <message>
        <source>List the training rows whose label is probably wrong.</source>
        <translation>Die Trainingszeilen auflisten, deren Label wahrscheinlich falsch ist.</translation>
    </message>
    <message>
        <source>How many rows to list.</source>
        <translation>Wie viele Zeilen aufgelistet werden.</translation>
    </message>
    <message>
        <source>Write the list: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>Die Liste schreiben: .csv, .tsv, .xlsx oder .jsonl.</translation>
    </message>
    <message>
        <source>Train variations of a run, and name the best.</source>
        <translation>Varianten eines Laufs trainieren und die beste nennen.</translation>
    </message>
    <message>
        <source>The time that the trials may take in all.</source>
        <translation>Die Zeit, die alle Versuche zusammen dauern dürfen.</translation>
    </message>
    <message>
        <source>Suggest models that suit a data file and this machine.</source>
        <translation>Modelle vorschlagen, die zu einer Datei und diesem Rechner passen.</translation>
    </message>
</context>
<context>
    <name>DataView</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>No rows yet</source>
        <translation>Noch keine Zeilen</translation>
    </message>
    <message>
        <source>Drop a data file or a folder anywhere on this window.</source>
        <translation>Ziehen Sie eine Datendatei oder einen Ordner in dieses Fenster.</translation>
    </message>
    <message>
        <source>The first rows of %1, one of %2 files.</source>
        <translation>Die ersten Zeilen von %1, einer von %2 Dateien.</translation>
    </message>
    <message>
        <source>The first rows of %1.</source>
        <translation>Die ersten Zeilen von %1.</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to say what it holds.</source>
        <translation>Klicken Sie auf einen Spaltennamen, um ihren Inhalt anzugeben.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Choose a model, or a preset, to see lengths in tokens and classes.</source>
        <translation>Wählen Sie ein Modell oder eine Vorlage, um Längen in Tokens und Klassen zu sehen.</translation>
    </message>
    <message>
        <source>Lengths and classes show once all rows have been read.</source>
        <translation>Längen und Klassen erscheinen, sobald alle Zeilen gelesen sind.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
</context>
<context>
    <name>DeviceBox</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Any free GPU</source>
        <translation>Eine freie GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU, %1 workers</source>
        <translation>CPU, %1 Worker</translation>
    </message>
</context>
<context>
    <name>DeviceText</name>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA-GPU</translation>
    </message>
    <message>
        <source>Built for CUDA %1.</source>
        <translation>Gebaut für CUDA %1.</translation>
    </message>
    <message>
        <source>Built for the CPU.</source>
        <translation>Gebaut für die CPU.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1.</source>
        <translation>Der Treiber unterstützt CUDA %1.</translation>
    </message>
    <message>
        <source>%1 failed in %2: %3</source>
        <translation>%1 ist in %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>Kernel checks passed: %1 of %2.</source>
        <translation>Bestandene Kernel-Prüfungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Runs replace a failed kernel with its plain definition, which is slower.</source>
        <translation>Läufe ersetzen einen fehlerhaften Kernel durch seine einfache Definition, die langsamer ist.</translation>
    </message>
    <message>
        <source>The check did not finish. %1</source>
        <translation>Die Prüfung wurde nicht abgeschlossen. %1</translation>
    </message>
</context>
<context>
    <name>DevicesView</name>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>Load, %</source>
        <translation>Auslastung, %</translation>
    </message>
    <message>
        <source>Memory, MB</source>
        <translation>Speicher, MB</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Rank %1: %2</source>
        <translation>Rang %1: %2</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>Vorwärts und rückwärts</translation>
    </message>
    <message>
        <source>Exchange and waiting</source>
        <translation>Austausch und Warten</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisierung</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>ErrorsView</name>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Evaluation examples</source>
        <translation>Auswertungsbeispiele</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>Das gewählte Beispiel</translation>
    </message>
    <message>
        <source>Last evaluation</source>
        <translation>Letzte Auswertung</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>Beste Auswertung</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Labelled %1 and predicted %2: %3</source>
        <translation>Label %1, Vorhersage %2: %3</translation>
    </message>
    <message>
        <source>Examples, the highest loss first: %1</source>
        <translation>Beispiele, höchster Verlust zuerst: %1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Tabellenzeile</translation>
    </message>
    <message>
        <source>Rows are labels and columns are predictions. Classes that are taken for each other stand together. Choose a cell to read its examples.</source>
        <translation>Zeilen sind Labels, Spalten Vorhersagen. Klassen, die verwechselt werden, stehen beieinander. Wählen Sie eine Zelle, um ihre Beispiele zu lesen.</translation>
    </message>
</context>
<context>
    <name>EventsView</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation>Ausgabe der Worker</translation>
    </message>
    <message>
        <source>Checkpoints, resumes and mishaps are listed here.</source>
        <translation>Hier stehen Checkpoints, Fortsetzungen und Pannen.</translation>
    </message>
    <message>
        <source>The workers have printed nothing.</source>
        <translation>Die Worker haben nichts ausgegeben.</translation>
    </message>
</context>
<context>
    <name>ExampleCard</name>
    <message>
        <source>What the model sees</source>
        <translation>Was das Modell sieht</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Example </source>
        <translation>Beispiel </translation>
    </message>
    <message>
        <source>With a model and a training file, the tokens show here and their targets are underlined.</source>
        <translation>Mit Modell und Trainingsdatei erscheinen hier die Tokens, ihre Ziele unterstrichen.</translation>
    </message>
</context>
<context>
    <name>ExampleText</name>
    <message>
        <source>… %1 more tokens …</source>
        <translation>… %1 weitere Tokens …</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Summary with the hardest examples…</source>
        <translation>Bericht mit den schwersten Beispielen…</translation>
    </message>
    <message>
        <source>Every step…</source>
        <translation>Jeden Schritt…</translation>
    </message>
    <message>
        <source>For TensorBoard…</source>
        <translation>Für TensorBoard…</translation>
    </message>
    <message>
        <source>As trainer_state.json…</source>
        <translation>Als trainer_state.json…</translation>
    </message>
    <message>
        <source>The last model…</source>
        <translation>Das letzte Modell…</translation>
    </message>
    <message>
        <source>The best model…</source>
        <translation>Das beste Modell…</translation>
    </message>
    <message>
        <source>The last adapter…</source>
        <translation>Den letzten Adapter…</translation>
    </message>
    <message>
        <source>The best adapter…</source>
        <translation>Den besten Adapter…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>Neuen Ordner benennen</translation>
    </message>
    <message>
        <source>Folder (*)</source>
        <translation>Ordner (*)</translation>
    </message>
</context>
<context>
    <name>FileWork</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>FindingsList</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>ImproveDialog</name>
    <message>
        <source>Truestep trains variations of this run, one after another: other learning rates, lengths and batch sizes. It stops the poor ones early, and names the best.</source>
        <translation>Truestep trainiert nacheinander Varianten dieses Laufs: andere Lernraten, Längen und Batchgrößen. Es stoppt die schwachen früh und nennt die beste.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Open the winner</source>
        <translation>Den besten Lauf öffnen</translation>
    </message>
    <message>
        <source>Improve this run</source>
        <translation>Diesen Lauf verbessern</translation>
    </message>
    <message>
        <source>Time budget (minutes)</source>
        <translation>Zeitbudget (Minuten)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LengthHistogram</name>
    <message>
        <source>Histogram of token lengths</source>
        <translation>Histogramm der Längen in Tokens</translation>
    </message>
    <message>
        <source>%1+ tokens</source>
        <translation>ab %1 Tokens</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenze %1</translation>
    </message>
    <message>
        <source>limit %1 →</source>
        <translation>Grenze %1 →</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Außer Englisch von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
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
        <source>A run is training</source>
        <translation>Ein Lauf trainiert</translation>
    </message>
    <message>
        <source>It can go on in the background, with any runs that are queued; open Truestep again to watch. Or pause it, and resume it later.</source>
        <translation>Er kann im Hintergrund weiterlaufen, samt allen wartenden Läufen; öffnen Sie Truestep erneut, um zuzusehen. Oder pausieren Sie ihn und setzen ihn später fort.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Pausieren und schließen</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Weitertrainieren</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is neither queued nor training, so there is nothing to end.</source>
        <translation>Der Lauf „%1“ wartet nicht und trainiert nicht, es gibt also nichts zu beenden.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training. Stop it first.</source>
        <translation>Der Lauf „%1“ wartet oder trainiert. Stoppen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its log, model and checkpoints? [y/N]</source>
        <translation>„%1“ samt Protokoll, Modell und Checkpoints löschen? [y/N]</translation>
    </message>
    <message>
        <source>Nothing was deleted. Answer y, or add --yes.</source>
        <translation>Nichts wurde gelöscht. Antworten Sie mit y oder ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>No runs yet. Try: truestep train --example</source>
        <translation>Noch keine Läufe. Versuchen Sie: truestep train --example</translation>
    </message>
    <message>
        <source>| key | default | meaning |</source>
        <translation>| Schlüssel | Standard | Bedeutung |</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1 Eines von: %2.</translation>
    </message>
    <message>
        <source>To settle it: --%1 %2</source>
        <translation>Abhilfe: --%1 %2</translation>
    </message>
    <message>
        <source>Classes in training: %1</source>
        <translation>Klassen im Training: %1</translation>
    </message>
    <message>
        <source>Runs in the sweep: %1. The first:</source>
        <translation>Läufe in der Versuchsreihe: %1. Der erste:</translation>
    </message>
    <message>
        <source>Rows in all: %1</source>
        <translation>Zeilen insgesamt: %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;truestep --help&quot; lists them.</source>
        <translation>Es gibt keinen Befehl „%1“. „truestep --help“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1 Use it as: truestep %2</source>
        <translation>%1 Aufruf: truestep %2</translation>
    </message>
    <message>
        <source>--%1 is &quot;%2&quot;. Give a whole number, at least %3.</source>
        <translation>--%1 ist „%2“. Geben Sie eine ganze Zahl ab %3 an.</translation>
    </message>
    <message>
        <source>Export the model of one run, with --model last or --model best.</source>
        <translation>Exportieren Sie das Modell eines einzelnen Laufs, mit --model last oder --model best.</translation>
    </message>
    <message>
        <source>No file to write is named. Add --output summary.html, or another name.</source>
        <translation>Es ist keine Zieldatei genannt. Ergänzen Sie --output summary.html oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Imported %1 as run %2, up to step %3.</source>
        <translation>%1 als Lauf %2 importiert, bis Schritt %3.</translation>
    </message>
    <message>
        <source>--temperature is &quot;%1&quot;. Give a number, at least 0.</source>
        <translation>--temperature ist „%1“. Geben Sie eine Zahl ab 0 an.</translation>
    </message>
    <message>
        <source>Rows cut to the run&apos;s %1 tokens: %2</source>
        <translation>Auf die %1 Tokens des Laufs gekürzte Zeilen: %2</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>A sweep cannot run over several machines. Start its runs one by one.</source>
        <translation>Eine Versuchsreihe kann nicht über mehrere Rechner laufen. Starten Sie ihre Läufe einzeln.</translation>
    </message>
    <message>
        <source>Looking for repeated examples</source>
        <translation>Suche nach wiederholten Beispielen</translation>
    </message>
    <message>
        <source>Every training example is also evaluated on, so drop_duplicates leaves none. Evaluate on other rows.</source>
        <translation>Jedes Trainingsbeispiel wird auch ausgewertet, daher lässt drop_duplicates keines übrig. Werten Sie andere Zeilen aus.</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>Unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder, its permissions and the free space.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Prüfen Sie den Ordner, seine Rechte und den freien Platz.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>%1 lässt sich nicht lesen: %2. Prüfen Sie den Pfad und seine Rechte.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2). Restore it or download it again.</source>
        <translation>%1 ist kein gültiges JSON (%2). Stellen Sie die Datei wieder her oder laden Sie sie neu.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Micro F1</source>
        <translation>Mikro-F1</translation>
    </message>
    <message>
        <source>Matthews correlation</source>
        <translation>Matthews-Korrelation</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>Entitäten-F1</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Mittlerer quadratischer Fehler</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>Pearson-Korrelation</translation>
    </message>
    <message>
        <source>Spearman correlation</source>
        <translation>Spearman-Korrelation</translation>
    </message>
    <message>
        <source>metric_for_best_model is &quot;%1&quot;, which this task does not have. Choose one of: %2.</source>
        <translation>metric_for_best_model ist „%1“, was es bei dieser Aufgabe nicht gibt. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>The model&apos;s type is &quot;%1&quot;, which is not supported. Choose a model of type %2.</source>
        <translation>Der Modelltyp ist „%1“ und wird nicht unterstützt. Wählen Sie ein Modell vom Typ %2.</translation>
    </message>
    <message>
        <source>lora_target_modules names &quot;%1&quot;, which this model lacks. Choose all-linear, or among: %2.</source>
        <translation>lora_target_modules nennt „%1“, was diesem Modell fehlt. Wählen Sie all-linear oder aus: %2.</translation>
    </message>
    <message>
        <source>%1 names no model_type. Choose a model that transformers saved.</source>
        <translation>%1 nennt keinen model_type. Wählen Sie ein von transformers gespeichertes Modell.</translation>
    </message>
    <message>
        <source>A pipeline over %1 devices needs as many layers, and the model has %2. Use fewer devices, or set parallelism to data.</source>
        <translation>Eine Pipeline über %1 Geräte braucht ebenso viele Schichten, das Modell hat %2. Nehmen Sie weniger Geräte oder setzen Sie parallelism auf data.</translation>
    </message>
    <message>
        <source>Quick try: 50 steps</source>
        <translation>Schneller Versuch: 50 Schritte</translation>
    </message>
    <message>
        <source>Little memory: LoRA adapters</source>
        <translation>Wenig Speicher: LoRA-Adapter</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>A worker sent an unknown event. Build truestep and truestep-worker together.</source>
        <translation>Ein Worker hat ein unbekanntes Ereignis gesendet. Bauen Sie truestep und truestep-worker gemeinsam.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json sets %1 to %2, which is not supported. Choose another model.</source>
        <translation>Die config.json des Modells setzt %1 auf %2, was nicht unterstützt wird. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The weights file %1 is damaged: %2. Delete it and download or copy it again.</source>
        <translation>Die Gewichtsdatei %1 ist beschädigt: %2. Löschen Sie sie und laden oder kopieren Sie sie neu.</translation>
    </message>
    <message>
        <source>it does not begin with a safetensors header</source>
        <translation>sie beginnt nicht mit einem safetensors-Kopf</translation>
    </message>
    <message>
        <source>it ends before %1 does</source>
        <translation>sie endet vor dem Ende von %1</translation>
    </message>
    <message>
        <source>the type and shape of %1 do not fit its size</source>
        <translation>Typ und Form von %1 passen nicht zur Größe</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>ihr Kopf ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number. Write it like 32, 0.1 or 5e-5.</source>
        <translation>%1 ist „%2“, also keine Zahl. Schreiben Sie etwa 32, 0.1 oder 5e-5.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be more than %3.</source>
        <translation>%1 ist %2. Der Wert muss größer als %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at least %3.</source>
        <translation>%1 ist %2. Der Wert muss mindestens %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be less than %3.</source>
        <translation>%1 ist %2. Der Wert muss kleiner als %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at most %3.</source>
        <translation>%1 ist %2. Der Wert darf höchstens %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be a whole number.</source>
        <translation>%1 ist %2. Der Wert muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. It must be true or false.</source>
        <translation>%1 ist „%2“. Der Wert muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 ist „%2“. Wählen Sie aus: %3.</translation>
    </message>
    <message>
        <source>%1 and %2 stand in for batch_size and micro_batch_size. Give one pair or the other.</source>
        <translation>%1 und %2 stehen für batch_size und micro_batch_size. Geben Sie nur eines der Paare an.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. Did you mean %2?</source>
        <translation>Es gibt keine Einstellung „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; would read as a run&apos;s id. Add a letter to it.</source>
        <translation>Der Name „%1“ sähe aus wie die Nummer eines Laufs. Ergänzen Sie einen Buchstaben.</translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation>%1 ist nicht gesetzt. %2</translation>
    </message>
    <message>
        <source>%1 is %2. Give a whole number of steps, or a share of the run below 1.</source>
        <translation>%1 ist %2. Geben Sie eine ganze Zahl von Schritten an, oder einen Anteil des Laufs unter 1.</translation>
    </message>
    <message>
        <source>LoRA leaves the model&apos;s weights as they are, so they cannot be random. Set lora_rank to 0, or turn from_scratch off.</source>
        <translation>LoRA lässt die Gewichte des Modells unverändert, sie dürfen also nicht zufällig sein. Setzen Sie lora_rank auf 0 oder schalten Sie from_scratch aus.</translation>
    </message>
    <message>
        <source>min_learning_rate is above learning_rate. Lower it.</source>
        <translation>min_learning_rate liegt über learning_rate. Senken Sie den Wert.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Name each GPU once.</source>
        <translation>devices ist „%1“. Nennen Sie jede GPU nur einmal.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Write auto, any, or a list such as cpu,cpu or cuda:0,cuda:1.</source>
        <translation>devices ist „%1“. Schreiben Sie auto, any oder eine Liste wie cpu,cpu oder cuda:0,cuda:1.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses either CPUs or GPUs.</source>
        <translation>devices ist „%1“. Ein Lauf nutzt entweder CPUs oder GPUs.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses at most 64 devices.</source>
        <translation>devices ist „%1“. Ein Lauf nutzt höchstens 64 Geräte.</translation>
    </message>
    <message>
        <source>Classify texts</source>
        <translation>Texte klassifizieren</translation>
    </message>
    <message>
        <source>Predict a number</source>
        <translation>Eine Zahl vorhersagen</translation>
    </message>
    <message>
        <source>Tag words</source>
        <translation>Wörter markieren</translation>
    </message>
    <message>
        <source>Fill in masked words</source>
        <translation>Lücken füllen</translation>
    </message>
    <message>
        <source>Continue text</source>
        <translation>Text fortsetzen</translation>
    </message>
    <message>
        <source>Follow instructions</source>
        <translation>Anweisungen befolgen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Give a Hugging Face Hub id, such as distilbert/distilgpt2, or a model folder.</source>
        <translation>Geben Sie eine Hugging-Face-Hub-ID wie distilbert/distilgpt2 oder einen Modellordner an.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A unique name for the run. Left empty, it is made from the model and the data.</source>
        <translation>Ein eindeutiger Name für den Lauf. Bleibt er leer, wird er aus Modell und Daten gebildet.</translation>
    </message>
    <message>
        <source>Train from scratch</source>
        <translation>Von Grund auf trainieren</translation>
    </message>
    <message>
        <source>Starts from random weights, and takes only the shape and tokenizer from the model.</source>
        <translation>Beginnt mit zufälligen Gewichten und übernimmt vom Modell nur Form und Tokenizer.</translation>
    </message>
    <message>
        <source>Training file</source>
        <translation>Trainingsdatei</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Textspalte</translation>
    </message>
    <message>
        <source>The column with the text, or its words. Left empty, it is guessed from the header.</source>
        <translation>Die Spalte mit dem Text oder seinen Wörtern. Bleibt sie leer, wird sie aus der Kopfzeile erraten.</translation>
    </message>
    <message>
        <source>Prompt column</source>
        <translation>Prompt-Spalte</translation>
    </message>
    <message>
        <source>Evaluation file</source>
        <translation>Auswertungsdatei</translation>
    </message>
    <message>
        <source>Examples to measure on. Left empty, a share of the training file is held out.</source>
        <translation>Beispiele zum Messen. Bleibt sie leer, wird ein Teil der Trainingsdatei zurückgehalten.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>The column with the class, number or tags. Left empty, it is guessed from the header.</source>
        <translation>Die Spalte mit Klasse, Zahl oder Tags. Bleibt sie leer, wird sie aus der Kopfzeile erraten.</translation>
    </message>
    <message>
        <source>Completion column</source>
        <translation>Antwortspalte</translation>
    </message>
    <message>
        <source>The column with the answer. Left empty, it is guessed from the header.</source>
        <translation>Die Spalte mit der Antwort. Bleibt sie leer, wird sie aus der Kopfzeile erraten.</translation>
    </message>
    <message>
        <source>Messages column</source>
        <translation>Nachrichtenspalte</translation>
    </message>
    <message>
        <source>The column with a whole chat, in place of a prompt and a completion.</source>
        <translation>Die Spalte mit einem ganzen Chat, anstelle von Prompt und Antwort.</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>Chat-Vorlage</translation>
    </message>
    <message>
        <source>Lays the rows out with the model&apos;s own chat template, if it has one.</source>
        <translation>Formatiert die Zeilen mit der Chat-Vorlage des Modells, falls es eine hat.</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>Zweite Textspalte</translation>
    </message>
    <message>
        <source>The column with a pair&apos;s second text. Pairs such as sentence1 and sentence2 are guessed.</source>
        <translation>Die Spalte mit dem zweiten Text eines Paars. Paare wie sentence1 und sentence2 werden erraten.</translation>
    </message>
    <message>
        <source>Several classes a text</source>
        <translation>Mehrere Klassen pro Text</translation>
    </message>
    <message>
        <source>Each text has any number of classes, written as a list.</source>
        <translation>Jeder Text hat beliebig viele Klassen, als Liste geschrieben.</translation>
    </message>
    <message>
        <source>Masked share</source>
        <translation>Maskierter Anteil</translation>
    </message>
    <message>
        <source>The share of tokens that become targets.</source>
        <translation>Der Anteil der Tokens, die zu Zielen werden.</translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation>Zurückgehaltener Anteil</translation>
    </message>
    <message>
        <source>The share of examples held out when there is no evaluation file. 0 holds out none.</source>
        <translation>Der Anteil der Beispiele, der ohne Auswertungsdatei zurückgehalten wird. 0 hält keine zurück.</translation>
    </message>
    <message>
        <source>Length limit</source>
        <translation>Längengrenze</translation>
    </message>
    <message>
        <source>The most tokens in an example. Longer rows are cut, and running text is split into blocks of this length. auto takes the model&apos;s limit, up to 1024.</source>
        <translation>Die Höchstzahl an Tokens pro Beispiel. Längere Zeilen werden gekürzt, Fließtext wird in Blöcke dieser Länge geteilt. auto nimmt die Grenze des Modells, höchstens 1024.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Takes the examples in a new order every epoch.</source>
        <translation>Nimmt die Beispiele in jeder Epoche in neuer Reihenfolge.</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>Fehlerhafte Zeilen auslassen</translation>
    </message>
    <message>
        <source>Leaves out and counts the rows that cannot be used, instead of refusing the file.</source>
        <translation>Lässt unbrauchbare Zeilen aus und zählt sie, statt die Datei abzulehnen.</translation>
    </message>
    <message>
        <source>Drop duplicates</source>
        <translation>Duplikate auslassen</translation>
    </message>
    <message>
        <source>Leaves out the training examples that repeat an earlier one, or whose input is also evaluated on.</source>
        <translation>Lässt Trainingsbeispiele aus, die ein früheres wiederholen oder deren Eingabe auch ausgewertet wird.</translation>
    </message>
    <message>
        <source>Merge similar labels</source>
        <translation>Ähnliche Labels vereinen</translation>
    </message>
    <message>
        <source>Labels that differ only in case, spaces, letter width or a final period are one class, spelled as it first comes.</source>
        <translation>Labels, die sich nur in Großschreibung, Leerzeichen, Zeichenbreite oder einem Schlusspunkt unterscheiden, sind eine Klasse, geschrieben wie beim ersten Mal.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichenkodierung</translation>
    </message>
    <message>
        <source>That of files with no byte order mark, such as windows-1252, shift_jis or gb18030.</source>
        <translation>Die von Dateien ohne Byte-Order-Mark, etwa windows-1252, shift_jis oder gb18030.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batch-Größe</translation>
    </message>
    <message>
        <source>The examples in one step, over all devices and micro-batches.</source>
        <translation>Die Beispiele eines Schritts, über alle Geräte und Mikro-Batches.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training examples. May be a fraction.</source>
        <translation>Durchgänge durch die Trainingsbeispiele. Auch Bruchteile sind möglich.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak learning rate.</source>
        <translation>Die höchste Lernrate von AdamW.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Above 0, the length of the run, in place of epochs.</source>
        <translation>Über 0 die Länge des Laufs, anstelle von Epochen.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Constant, no warm-up</source>
        <translation>Konstant, ohne Aufwärmen</translation>
    </message>
    <message>
        <source>Constant after warm-up</source>
        <translation>Konstant nach Aufwärmen</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynomiell</translation>
    </message>
    <message>
        <source>Inverse square root</source>
        <translation>Inverse Quadratwurzel</translation>
    </message>
    <message>
        <source>Cosine to a minimum</source>
        <translation>Kosinus bis zum Minimum</translation>
    </message>
    <message>
        <source>Warm-up, stable, decay</source>
        <translation>Aufwärmen, stabil, Abfall</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>How the learning rate changes. As in transformers, constant has no warm-up.</source>
        <translation>Wie sich die Lernrate ändert. Wie in transformers hat constant kein Aufwärmen.</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>Aufwärmschritte</translation>
    </message>
    <message>
        <source>Steps over which the learning rate rises from 0. Below 1, a share of the run.</source>
        <translation>Schritte, in denen die Lernrate von 0 ansteigt. Unter 1 ein Anteil des Laufs.</translation>
    </message>
    <message>
        <source>Lowest learning rate</source>
        <translation>Niedrigste Lernrate</translation>
    </message>
    <message>
        <source>Where polynomial, cosine_with_min_lr and warmup_stable_decay end. auto is 1e-7, a tenth of the peak and 0.</source>
        <translation>Wo polynomial, cosine_with_min_lr und warmup_stable_decay enden. auto ist 1e-7, ein Zehntel des Höchstwerts und 0.</translation>
    </message>
    <message>
        <source>Polynomial power</source>
        <translation>Exponent des Polynoms</translation>
    </message>
    <message>
        <source>The power of the polynomial schedule.</source>
        <translation>Der Exponent des polynomiellen Verlaufs.</translation>
    </message>
    <message>
        <source>Decay steps</source>
        <translation>Abfallschritte</translation>
    </message>
    <message>
        <source>The last steps, in which warmup_stable_decay falls. Below 1, a share of the run.</source>
        <translation>Die letzten Schritte, in denen warmup_stable_decay fällt. Unter 1 ein Anteil des Laufs.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtsabnahme</translation>
    </message>
    <message>
        <source>AdamW&apos;s decay. Biases and norms are spared.</source>
        <translation>Die Abnahme von AdamW. Biases und Normen bleiben verschont.</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>Gradientenbegrenzung</translation>
    </message>
    <message>
        <source>Larger gradients are scaled down to this norm. 0 turns clipping off.</source>
        <translation>Größere Gradienten werden auf diese Norm verkleinert. 0 schaltet das aus.</translation>
    </message>
    <message>
        <source>Adam beta 1</source>
        <translation>Adam-Beta 1</translation>
    </message>
    <message>
        <source>Decay of the gradient&apos;s running mean.</source>
        <translation>Abklingen des gleitenden Mittels des Gradienten.</translation>
    </message>
    <message>
        <source>Adam beta 2</source>
        <translation>Adam-Beta 2</translation>
    </message>
    <message>
        <source>Decay of the squared gradient&apos;s running mean.</source>
        <translation>Abklingen des gleitenden Mittels des quadrierten Gradienten.</translation>
    </message>
    <message>
        <source>Adam epsilon</source>
        <translation>Adam-Epsilon</translation>
    </message>
    <message>
        <source>Keeps AdamW&apos;s divisor above zero.</source>
        <translation>Hält den Divisor von AdamW über null.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>One rate for every dropout in the model. auto keeps the model&apos;s own rates.</source>
        <translation>Eine Rate für jeden Dropout im Modell. auto behält die Raten des Modells.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Fixes the order of examples, dropout and new weights.</source>
        <translation>Legt die Reihenfolge der Beispiele, den Dropout und neue Gewichte fest.</translation>
    </message>
    <message>
        <source>bf16</source>
        <translation>bf16</translation>
    </message>
    <message>
        <source>fp16</source>
        <translation>fp16</translation>
    </message>
    <message>
        <source>fp32</source>
        <translation>fp32</translation>
    </message>
    <message>
        <source>fp64</source>
        <translation>fp64</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>Trains small adapters of this rank instead of all weights. 0 trains all.</source>
        <translation>Trainiert kleine Adapter dieses Rangs statt aller Gewichte. 0 trainiert alle.</translation>
    </message>
    <message>
        <source>LoRA alpha</source>
        <translation>LoRA-Alpha</translation>
    </message>
    <message>
        <source>An adapter&apos;s output is multiplied by alpha / rank. auto is twice the rank.</source>
        <translation>Die Ausgabe eines Adapters wird mit Alpha / Rang multipliziert. auto ist der doppelte Rang.</translation>
    </message>
    <message>
        <source>LoRA modules</source>
        <translation>LoRA-Module</translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>Adapter zusammenführen</translation>
    </message>
    <message>
        <source>Saves a whole model with the adapters merged in, as well as the adapters.</source>
        <translation>Speichert neben den Adaptern ein ganzes Modell, in das sie eingerechnet sind.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Micro-batch size</source>
        <translation>Mikro-Batch-Größe</translation>
    </message>
    <message>
        <source>The most examples in one pass. It changes speed and memory, never the result. auto fills a token budget.</source>
        <translation>Die Höchstzahl an Beispielen pro Durchlauf. Sie ändert Tempo und Speicher, nie das Ergebnis. auto füllt ein Token-Budget.</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Datenparallel</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>Parallelisierung</translation>
    </message>
    <message>
        <source>With data, each device holds the whole model and takes a part of every step. With pipeline, each holds some layers.</source>
        <translation>Bei data hält jedes Gerät das ganze Modell und übernimmt einen Teil jedes Schritts. Bei pipeline hält jedes einige Schichten.</translation>
    </message>
    <message>
        <source>Gradient checkpointing</source>
        <translation>Gradienten-Checkpointing</translation>
    </message>
    <message>
        <source>Saves memory by computing each layer again in the backward pass.</source>
        <translation>Spart Speicher, indem jede Schicht im Rückwärtsdurchlauf neu berechnet wird.</translation>
    </message>
    <message>
        <source>Seconds until hung</source>
        <translation>Sekunden bis zum Abbruch</translation>
    </message>
    <message>
        <source>Workers that get no further for so many seconds are ended. Loading may take three times as long.</source>
        <translation>Worker, die so viele Sekunden nicht weiterkommen, werden beendet. Das Laden darf dreimal so lange dauern.</translation>
    </message>
    <message>
        <source>Steps between evaluations</source>
        <translation>Schritte je Auswertung</translation>
    </message>
    <message>
        <source>Steps between evaluations. Below 1, a share of the run; 0 is once an epoch. The untrained and the final model are always evaluated.</source>
        <translation>Schritte zwischen Auswertungen. Unter 1 ein Anteil des Laufs; 0 heißt einmal pro Epoche. Das untrainierte und das fertige Modell werden immer ausgewertet.</translation>
    </message>
    <message>
        <source>Steps between checkpoints</source>
        <translation>Schritte je Checkpoint</translation>
    </message>
    <message>
        <source>Steps between checkpoints. Below 1, a share of the run; 0 leaves them to the clock.</source>
        <translation>Schritte zwischen Checkpoints. Unter 1 ein Anteil des Laufs; bei 0 entscheidet die Uhr.</translation>
    </message>
    <message>
        <source>Minutes between checkpoints</source>
        <translation>Minuten je Checkpoint</translation>
    </message>
    <message>
        <source>A checkpoint is also taken when the last is so many minutes old.</source>
        <translation>Ein Checkpoint entsteht auch, wenn der letzte so viele Minuten alt ist.</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Behaltene Checkpoints</translation>
    </message>
    <message>
        <source>Deciding metric</source>
        <translation>Entscheidende Metrik</translation>
    </message>
    <message>
        <source>The metric that says which evaluation was best, such as loss, accuracy or f1_macro.</source>
        <translation>Die Metrik, die bestimmt, welche Auswertung die beste war, etwa loss, accuracy oder f1_macro.</translation>
    </message>
    <message>
        <source>The run&apos;s model is that of its best evaluation. The last is kept beside it.</source>
        <translation>Das Modell des Laufs ist das seiner besten Auswertung. Das letzte bleibt daneben erhalten.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Vorzeitiges Ende</translation>
    </message>
    <message>
        <source>Ends the run after so many evaluations in a row without a new best. 0 never does.</source>
        <translation>Beendet den Lauf nach so vielen Auswertungen in Folge ohne neuen Bestwert. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>Mindestverbesserung</translation>
    </message>
    <message>
        <source>For early stopping, a new best must gain more than this.</source>
        <translation>Für das vorzeitige Ende muss ein neuer Bestwert mehr als dies gewinnen.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Queues a run for each combination of values, as in learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>Reiht für jede Kombination der Werte einen Lauf ein, etwa learning_rate: [1e-4, 3e-4], seed: [1, 2].</translation>
    </message>
    <message>
        <source>Branch from run</source>
        <translation>Abzweigen von Lauf</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint of this run, with its weights, optimizer and place in the data.</source>
        <translation>Setzt bei einem Checkpoint dieses Laufs fort, mit seinen Gewichten, seinem Optimierer und seiner Stelle in den Daten.</translation>
    </message>
    <message>
        <source>Branch at step</source>
        <translation>Abzweigen bei Schritt</translation>
    </message>
    <message>
        <source>The branch takes the last checkpoint up to this step, or else starts from the beginning. auto takes the newest.</source>
        <translation>Der Zweig nimmt den letzten Checkpoint bis zu diesem Schritt oder beginnt sonst von vorn. auto nimmt den neuesten.</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>Ausgeschlossene Zeilen</translation>
    </message>
    <message>
        <source>Lines of the training file not to learn from, such as 17, 214. All other examples stay in their steps.</source>
        <translation>Zeilen der Trainingsdatei, aus denen nicht gelernt wird, etwa 17, 214. Alle anderen Beispiele bleiben in ihren Schritten.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>Sweeps and branches</source>
        <translation>Versuchsreihen und Zweige</translation>
    </message>
    <message>
        <source>The token cache %1 is damaged. Delete it and start again.</source>
        <translation>Der Token-Cache %1 ist beschädigt. Löschen Sie ihn und starten Sie neu.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 is not a whole Parquet or Arrow file (%2). Copy or download it again.</source>
        <translation>%1 ist keine vollständige Parquet- oder Arrow-Datei (%2). Kopieren oder laden Sie sie neu.</translation>
    </message>
    <message>
        <source>the row is larger than %1 MB. Split it</source>
        <translation>die Zeile ist größer als %1 MB. Teilen Sie sie</translation>
    </message>
    <message>
        <source>a label is empty. Fill it in</source>
        <translation>ein Label ist leer. Füllen Sie es aus</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; is spelled &quot;%2&quot; in the training file. Set merge_similar_labels</source>
        <translation>das Label „%1“ wird in der Trainingsdatei „%2“ geschrieben. Setzen Sie merge_similar_labels</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; does not occur in the training file. Correct it</source>
        <translation>das Label „%1“ kommt in der Trainingsdatei nicht vor. Korrigieren Sie es</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 hat keine Spalte „%2“. Setzen Sie %3 auf eine von: %4.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is both %2 and %3. Choose another for one of them.</source>
        <translation>Die Spalte „%1“ ist zugleich %2 und %3. Wählen Sie für eines davon eine andere.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename one of: %3.</source>
        <translation>%1 hat keine Spalte „%2“, mit der der Lauf trainiert wurde. Benennen Sie eine um: %3.</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4. If those are no names, set header to false.</source>
        <translation>%1 hat keine Spalte mit einem üblichen Namen wie „%2“. Setzen Sie %3 auf eine von: %4. Sind das keine Namen, setzen Sie header auf false.</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 hat keine Spalte mit einem üblichen Namen wie „%2“. Setzen Sie %3 auf eine von: %4.</translation>
    </message>
    <message>
        <source>the line has %1 cells and not %2. Give each word all of its tags</source>
        <translation>die Zeile hat %1 Zellen statt %2. Geben Sie jedem Wort alle seine Tags</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>a quote opens and does not close at the end of its cell. Double the quotes inside a quoted text</source>
        <translation>ein Anführungszeichen wird am Ende seiner Zelle nicht geschlossen. Verdoppeln Sie Anführungszeichen innerhalb eines zitierten Texts</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header has %2. Quote texts that hold the separator</source>
        <translation>die Zeile hat %1 Zellen, die Kopfzeile %2. Setzen Sie Texte, die das Trennzeichen enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 holds several splits, such as %2 and %3. Name the files of one, or a pattern such as train*.</source>
        <translation>%1 enthält mehrere Teilmengen, etwa %2 und %3. Nennen Sie die Dateien einer davon oder ein Muster wie train*.</translation>
    </message>
    <message>
        <source>%1 holds files of several kinds, such as %2 and %3. Name the files, or a pattern such as *.csv.</source>
        <translation>%1 enthält Dateien mehrerer Arten, etwa %2 und %3. Nennen Sie die Dateien oder ein Muster wie *.csv.</translation>
    </message>
    <message>
        <source>%1 holds a folder for each split. Give one of those, such as %2.</source>
        <translation>%1 enthält einen Ordner pro Teilmenge. Geben Sie einen davon an, etwa %2.</translation>
    </message>
    <message>
        <source>The folder %1 holds no data file. Choose the folder that the files are directly in.</source>
        <translation>Der Ordner %1 enthält keine Datendatei. Wählen Sie den Ordner, in dem die Dateien direkt liegen.</translation>
    </message>
    <message>
        <source>There is no file %1. Check the path.</source>
        <translation>Es gibt keine Datei %1. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 cannot be read while it is packed. Unpack it with gunzip.</source>
        <translation>%1 lässt sich gepackt nicht lesen. Entpacken Sie die Datei mit gunzip.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of messages. Give each a role and a content</source>
        <translation>„%1“ ist keine Liste von Nachrichten. Geben Sie jeder role und content</translation>
    </message>
    <message>
        <source>a message in &quot;%1&quot; holds more than text. Remove the rest</source>
        <translation>eine Nachricht in „%1“ enthält mehr als Text. Entfernen Sie den Rest</translation>
    </message>
    <message>
        <source>The model names no end token, so it cannot learn to stop. Set eos_token_id in its config.json.</source>
        <translation>Das Modell nennt kein End-Token und kann daher nicht lernen aufzuhören. Setzen Sie eos_token_id in seiner config.json.</translation>
    </message>
    <message>
        <source>The model&apos;s chat template cannot be used: %1. Set use_chat_template to false, or choose another model.</source>
        <translation>Die Chat-Vorlage des Modells ist nicht nutzbar: %1. Setzen Sie use_chat_template auf false oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Correct it</source>
        <translation>die Chat-Vorlage lehnt die Zeile ab (%1). Korrigieren Sie sie</translation>
    </message>
    <message>
        <source>the chat has no answer from the assistant to learn from. Add one</source>
        <translation>der Chat hat keine Antwort des Assistenten zum Lernen. Ergänzen Sie eine</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of token ids below %2. Tokenize it with this model&apos;s tokenizer</source>
        <translation>„%1“ ist keine Liste von Token-IDs unter %2. Tokenisieren Sie mit dem Tokenizer dieses Modells</translation>
    </message>
    <message>
        <source>input_ids has %1 entries and %2 has %3. Give one for each token</source>
        <translation>input_ids hat %1 Einträge, %2 hat %3. Geben Sie einen pro Token an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list the classes 0 and 1, or hold a flag for each. Write flags as 1.0 and 0.0, or classes once and in order</source>
        <translation>„%1“ kann die Klassen 0 und 1 auflisten oder für jede ein Kennzeichen enthalten. Schreiben Sie Kennzeichen als 1.0 und 0.0, oder Klassen einmal und der Reihe nach</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a list. Set multi_label if texts have several classes</source>
        <translation>„%1“ ist eine Liste. Setzen Sie multi_label, wenn Texte mehrere Klassen haben</translation>
    </message>
    <message>
        <source>max_length is %1, which the special tokens alone fill. Raise it.</source>
        <translation>max_length ist %1, was schon die Sondertokens füllen. Erhöhen Sie den Wert.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer has no mask token. Choose another model or task.</source>
        <translation>Der Tokenizer des Modells hat kein Masken-Token. Wählen Sie ein anderes Modell oder eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>the row has %1 words and %2 tags. Give some words, and a tag for each</source>
        <translation>die Zeile hat %1 Wörter und %2 Tags. Geben Sie Wörter an und zu jedem ein Tag</translation>
    </message>
    <message>
        <source>word %1 has no tokens. Remove it</source>
        <translation>Wort %1 hat keine Tokens. Entfernen Sie es</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list, an object or null where one text or number belongs. Correct it</source>
        <translation>„%1“ enthält eine Liste, ein Objekt oder null, wo ein Text oder eine Zahl hingehört. Korrigieren Sie das</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a list. Write it like [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>„%1“ lässt sich nicht als Liste lesen. Schreiben Sie etwa [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty. Fill it in</source>
        <translation>„%1“ ist leer. Füllen Sie es aus</translation>
    </message>
    <message>
        <source>the comma in %1 may mark decimals or thousands. Write a point for decimals, and nothing for thousands</source>
        <translation>das Komma in %1 kann Dezimalstellen oder Tausender trennen. Schreiben Sie einen Punkt für Dezimalstellen und nichts für Tausender</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it</source>
        <translation>„%1“ ist keine Zahl. Korrigieren Sie das</translation>
    </message>
    <message>
        <source>the row is nested more than %1 levels deep. Flatten it</source>
        <translation>die Zeile ist mehr als %1 Ebenen tief verschachtelt. Vereinfachen Sie sie</translation>
    </message>
    <message>
        <source>the file ends in the middle of its JSON. Copy it again</source>
        <translation>die Datei endet mitten im JSON. Kopieren Sie sie neu</translation>
    </message>
    <message>
        <source>%1, line %2: a text does not end on its line. Close its quote, or write the line end as \n.</source>
        <translation>%1, Zeile %2: ein Text endet nicht in seiner Zeile. Schließen Sie das Anführungszeichen oder schreiben Sie das Zeilenende als \n.</translation>
    </message>
    <message>
        <source>%1, line %2: more follows the list. Write one list of all rows, or one object on each line.</source>
        <translation>%1, Zeile %2: nach der Liste folgt noch etwas. Schreiben Sie eine Liste aller Zeilen oder ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>the row is not a valid JSON object. Correct it</source>
        <translation>die Zeile ist kein gültiges JSON-Objekt. Korrigieren Sie sie</translation>
    </message>
    <message>
        <source>%1 holds its rows inside &quot;%2&quot;. Save that list on its own; in pandas, use orient=&quot;records&quot;.</source>
        <translation>%1 hält seine Zeilen in „%2“. Speichern Sie diese Liste für sich; in pandas mit orient=&quot;records&quot;.</translation>
    </message>
    <message>
        <source>the line is not a JSON object. Write one whole object on each line</source>
        <translation>die Zeile ist kein JSON-Objekt. Schreiben Sie ein ganzes Objekt pro Zeile</translation>
    </message>
    <message>
        <source>%1 has no usable examples. Check that it is the right file, and that it has a header.</source>
        <translation>%1 hat keine brauchbaren Beispiele. Prüfen Sie, ob es die richtige Datei ist und ob sie eine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set task to causal_lm or masked_lm.</source>
        <translation>%1 ist reiner Text ohne Labels. Geben Sie eine CSV- oder JSON-Lines-Datei an, oder setzen Sie task auf causal_lm oder masked_lm.</translation>
    </message>
    <message>
        <source>the text has no tokens. Fill it in</source>
        <translation>der Text hat keine Tokens. Füllen Sie ihn aus</translation>
    </message>
    <message>
        <source>the row has more than the model&apos;s %1 tokens. Split it</source>
        <translation>die Zeile hat mehr als die %1 Tokens des Modells. Teilen Sie sie</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 holds %3 different values in %4 rows, so it is not a column of classes. Set label_column to another.</source>
        <translation>Die Spalte „%1“ von %2 hat %3 verschiedene Werte in %4 Zeilen und ist daher keine Klassenspalte. Setzen Sie label_column auf eine andere.</translation>
    </message>
    <message>
        <source>%1: %2, or set skip_bad_rows to leave such rows out.</source>
        <translation>%1: %2, oder setzen Sie skip_bad_rows, um solche Zeilen auszulassen.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: a row is larger than %3 MB. Split it, or look for a quote that is never closed.</source>
        <translation>%1, Zeile %2: eine Zeile ist größer als %3 MB. Teilen Sie sie, oder suchen Sie ein nie geschlossenes Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is packed or larger than 1 MB, so it is not a settings file. Give data as train_file.</source>
        <translation>%1 ist gepackt oder größer als 1 MB und daher keine Einstellungsdatei. Geben Sie Daten als train_file an.</translation>
    </message>
    <message>
        <source>%1 is not one list of settings. Write each on a line of its own, as in batch_size: 32.</source>
        <translation>%1 ist keine einzelne Liste von Einstellungen. Schreiben Sie jede in eine eigene Zeile, etwa batch_size: 32.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Correct the line.</source>
        <translation>%1, Zeile %2: das ist kein gültiges YAML (%3). Korrigieren Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set a second time. Keep one.</source>
        <translation>%1, Zeile %2: %3 wird ein zweites Mal gesetzt. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 holds a list or further keys. Give it one value.</source>
        <translation>%1, Zeile %2: %3 enthält eine Liste oder weitere Schlüssel. Geben Sie einen einzelnen Wert an.</translation>
    </message>
    <message>
        <source>%1, line %2: this %3 belongs to a newer Truestep. Update Truestep.</source>
        <translation>%1, Zeile %2: diese %3 gehört zu einem neueren Truestep. Aktualisieren Sie Truestep.</translation>
    </message>
    <message>
        <source>Write the sweep as settings with lists of values: learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>Schreiben Sie die Versuchsreihe als Einstellungen mit Wertelisten: learning_rate: [1e-4, 3e-4], seed: [1, 2].</translation>
    </message>
    <message>
        <source>A sweep cannot vary %1. Vary batch_size, or another setting.</source>
        <translation>Eine Versuchsreihe kann %1 nicht variieren. Variieren Sie batch_size oder eine andere Einstellung.</translation>
    </message>
    <message>
        <source>A sweep may have up to %1 runs. Give fewer values.</source>
        <translation>Eine Versuchsreihe darf bis zu %1 Läufe haben. Geben Sie weniger Werte an.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions, and that it is whole.</source>
        <translation>%1 lässt sich nicht lesen: %2. Prüfen Sie die Rechte und ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Give a name such as utf-8, windows-1252 or shift_jis.</source>
        <translation>Es gibt keine Kodierung „%1“. Geben Sie einen Namen wie utf-8, windows-1252 oder shift_jis an.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not %3 text. Save the file as UTF-8, or set encoding to the one it has, such as windows-1252.</source>
        <translation>%1, Zeile %2: das ist kein %3-Text. Speichern Sie die Datei als UTF-8, oder setzen Sie encoding auf ihre Kodierung, etwa windows-1252.</translation>
    </message>
    <message>
        <source>%1, line %2: there is a zero byte, which %3 text does not have. Remove it, or set encoding to the one the file has, such as utf-16le.</source>
        <translation>%1, Zeile %2: hier steht ein Nullbyte, das %3-Text nicht hat. Entfernen Sie es, oder setzen Sie encoding auf die Kodierung der Datei, etwa utf-16le.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json uses %1, which is not supported. Choose another model.</source>
        <translation>Die tokenizer.json des Modells nutzt %1, was nicht unterstützt wird. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The tokenizer could not split a text: %1.</source>
        <translation>Der Tokenizer konnte einen Text nicht zerlegen: %1.</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json. Load its tokenizer in transformers and save it to a model folder.</source>
        <translation>%1 hat keine tokenizer.json. Laden Sie den Tokenizer in transformers und speichern Sie ihn in einen Modellordner.</translation>
    </message>
    <message>
        <source>The tokenizer %1 is damaged (%2). Restore it or download it again.</source>
        <translation>Der Tokenizer %1 ist beschädigt (%2). Stellen Sie ihn wieder her oder laden Sie ihn neu.</translation>
    </message>
    <message>
        <source>a number is too large, or it is nested too deeply</source>
        <translation>eine Zahl ist zu groß, oder er ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>The tokenizer has the id %1, but the model has only %2 tokens. Use the model&apos;s own tokenizer, or resize its embeddings.</source>
        <translation>Der Tokenizer hat die ID %1, das Modell aber nur %2 Tokens. Nutzen Sie den Tokenizer des Modells oder vergrößern Sie seine Embeddings.</translation>
    </message>
    <message>
        <source>%1 is a Python pickle, which Truestep does not open. Save the arguments with to_json_string(), and load that.</source>
        <translation>%1 ist ein Python-Pickle, das Truestep nicht öffnet. Speichern Sie die Argumente mit to_json_string() und laden Sie das.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Hugging Face Hub does. Check HF_ENDPOINT and your proxy.</source>
        <translation>%1 antwortet nicht wie ein Hugging Face Hub. Prüfen Sie HF_ENDPOINT und Ihren Proxy.</translation>
    </message>
    <message>
        <source>%1 of %2 arrived damaged. Start again to download it afresh.</source>
        <translation>%1 von %2 kam beschädigt an. Starten Sie erneut, um die Datei neu zu laden.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, or set HF_HOME to another disk.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Schaffen Sie Platz oder setzen Sie HF_HOME auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>%1 of %2 is larger than the Hub announced. Try again later.</source>
        <translation>%1 von %2 ist größer, als der Hub angekündigt hat. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Waiting for a busy server</source>
        <translation>Warten auf einen ausgelasteten Server</translation>
    </message>
    <message>
        <source>The Hub has no model &quot;%1&quot; that you may read. Check the id; for a private or gated model, set HF_TOKEN.</source>
        <translation>Der Hub hat kein Modell „%1“, das Sie lesen dürfen. Prüfen Sie die ID; setzen Sie für ein privates oder beschränktes Modell HF_TOKEN.</translation>
    </message>
    <message>
        <source>Cannot fetch %1 from %2: %3. Check the network and HF_ENDPOINT, or give a model folder.</source>
        <translation>%1 lässt sich nicht von %2 holen: %3. Prüfen Sie Netzwerk und HF_ENDPOINT, oder geben Sie einen Modellordner an.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 wird gesucht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a transformers model on the Hub. Check its spelling.</source>
        <translation>„%1“ ist weder ein Ordner noch ein transformers-Modell im Hub. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>Warten auf einen anderen Download von %1</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose a folder that transformers saved.</source>
        <translation>%1 hat keine config.json. Wählen Sie einen von transformers gespeicherten Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder, and a Hub id looks like distilbert/distilgpt2. Check the path.</source>
        <translation>„%1“ ist kein Ordner, und eine Hub-ID sieht aus wie distilbert/distilgpt2. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>There is no chart &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Es gibt kein Diagramm „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>%1 holds one run. Export each to a folder of its own.</source>
        <translation>%1 fasst einen Lauf. Exportieren Sie jeden in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html, .pdf, .md, .json, .csv, .svg, .png or .tfevents.</source>
        <translation>Der Name %1 lässt kein Format erkennen. Lassen Sie ihn auf .html, .pdf, .md, .json, .csv, .svg, .png oder .tfevents enden.</translation>
    </message>
    <message>
        <source>A chart cannot be saved as %1. End the name in .png, .svg or .pdf.</source>
        <translation>Ein Diagramm lässt sich nicht als %1 speichern. Lassen Sie den Namen auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Wrote the model of step %1 to %2. Loaded again, its logits are within %3 of the run&apos;s.</source>
        <translation>Das Modell von Schritt %1 wurde nach %2 geschrieben. Neu geladen weichen seine Logits höchstens um %3 von denen des Laufs ab.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 holds records that are not TensorBoard&apos;s events.</source>
        <translation>%1 enthält Datensätze, die keine TensorBoard-Ereignisse sind.</translation>
    </message>
    <message>
        <source>%1 is no trainer_state.json, TensorBoard event file or Lightning metrics.csv.</source>
        <translation>%1 ist keine trainer_state.json, TensorBoard-Ereignisdatei oder metrics.csv von Lightning.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>There is no trainer_state.json, TensorBoard event file or Lightning metrics.csv with any numbers at %1.</source>
        <translation>Unter %1 gibt es keine trainer_state.json, TensorBoard-Ereignisdatei oder metrics.csv von Lightning mit Zahlen.</translation>
    </message>
    <message>
        <source>%1 has no step column. Choose a metrics.csv of Lightning.</source>
        <translation>%1 hat keine Spalte step. Wählen Sie eine metrics.csv von Lightning.</translation>
    </message>
    <message>
        <source>%1 has no log_history that can be read. Choose a trainer_state.json of transformers.</source>
        <translation>%1 hat keine lesbare log_history. Wählen Sie eine trainer_state.json von transformers.</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. Check the file and the free space, or set TRUESTEP_HOME to another folder.</source>
        <translation>Das Laufprotokoll %1 ist nicht nutzbar: %2. Prüfen Sie die Datei und den freien Platz, oder setzen Sie TRUESTEP_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; still needs the model of &quot;%2&quot;. Delete that run first.</source>
        <translation>Der Lauf „%1“ braucht noch das Modell von „%2“. Löschen Sie zuerst jenen Lauf.</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; exists. Choose another name.</source>
        <translation>Einen Lauf namens „%1“ gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. &quot;truestep runs&quot; lists them.</source>
        <translation>Es gibt keinen Lauf „%1“. „truestep runs“ listet sie auf.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2. Set TRUESTEP_HOME to a folder that you may write to.</source>
        <translation>%1 lässt sich nicht anlegen: %2. Setzen Sie TRUESTEP_HOME auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The run log %1 was written by a newer Truestep. Update Truestep to open it.</source>
        <translation>Das Laufprotokoll %1 stammt von einem neueren Truestep. Aktualisieren Sie Truestep, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Waiting for a GPU that another run is using</source>
        <translation>Warten auf eine GPU, die ein anderer Lauf nutzt</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>The training data, %1,</source>
        <translation>Der Inhalt der Trainingsdaten, %1,</translation>
    </message>
    <message>
        <source>The evaluation data, %1,</source>
        <translation>Der Inhalt der Auswertungsdaten, %1,</translation>
    </message>
    <message>
        <source>The model, %1,</source>
        <translation>Das Modell, %1,</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is damaged in %2, and was set aside.</source>
        <translation>Der Checkpoint von Schritt %1 ist in %2 beschädigt und wurde beiseitegelegt.</translation>
    </message>
    <message>
        <source>Goes on after step %2, on %1.</source>
        <translation>Setzt nach Schritt %2 fort, auf %1.</translation>
    </message>
    <message>
        <source>Starts from the beginning, on %1, for want of a checkpoint.</source>
        <translation>Beginnt mangels Checkpoint von vorn, auf %1.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is another tool&apos;s, so only that tool can go on with it.</source>
        <translation>Der Lauf „%1“ stammt von einem anderen Werkzeug, und nur dieses kann ihn fortsetzen.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training already.</source>
        <translation>Der Lauf „%1“ wartet oder trainiert bereits.</translation>
    </message>
    <message>
        <source>Waiting for the run&apos;s workers to save and end</source>
        <translation>Warten, bis die Worker des Laufs gespeichert haben und enden</translation>
    </message>
    <message>
        <source>A run goes on as it began, so %1 cannot change: only %2 can. For other settings, branch a new run from it: truestep train --parent RUN.</source>
        <translation>Ein Lauf geht weiter, wie er begann, daher kann sich %1 nicht ändern, nur %2. Für andere Einstellungen zweigen Sie einen neuen Lauf ab: truestep train --parent RUN.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoints to branch from. Choose another.</source>
        <translation>Der Lauf „%1“ hat keine Checkpoints zum Abzweigen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A branch must keep its parent&apos;s %1, which is %2. To change it, clear parent.</source>
        <translation>Ein Zweig muss %1 seines Ursprungs behalten, also %2. Um das zu ändern, leeren Sie parent.</translation>
    </message>
    <message>
        <source>The data or the model changed since &quot;%1&quot; started, so its checkpoints do not fit. Restore that, or clear parent.</source>
        <translation>Daten oder Modell haben sich seit dem Start von „%1“ geändert, daher passen seine Checkpoints nicht. Stellen Sie sie wieder her oder leeren Sie parent.</translation>
    </message>
    <message>
        <source>Branches from &quot;%1&quot; after step %2.</source>
        <translation>Zweigt nach Schritt %2 von „%1“ ab.</translation>
    </message>
    <message>
        <source>The run&apos;s workers are still saving. Try again in a moment.</source>
        <translation>Die Worker des Laufs speichern noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The launcher&apos;s %1 is &quot;%2&quot;. It must be a number from %3 to %4.</source>
        <translation>%1 des Starters ist „%2“. Es muss eine Zahl von %3 bis %4 sein.</translation>
    </message>
    <message>
        <source>The launcher names no first machine. Set MASTER_ADDR.</source>
        <translation>Der Starter nennt keinen ersten Rechner. Setzen Sie MASTER_ADDR.</translation>
    </message>
    <message>
        <source>The exported model&apos;s logits differ from the run&apos;s by %1, so it was not kept. Check the disk.</source>
        <translation>Die Logits des exportierten Modells weichen um %1 von denen des Laufs ab, daher wurde es verworfen. Prüfen Sie den Datenträger.</translation>
    </message>
    <message>
        <source>%1 exists. Choose a new or empty folder for the model.</source>
        <translation>%1 existiert. Wählen Sie für das Modell einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; trained all weights, so it has no adapter.</source>
        <translation>Der Lauf „%1“ hat alle Gewichte trainiert und hat daher keinen Adapter.</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell wird geschrieben</translation>
    </message>
    <message>
        <source>Loading it again, to compare its logits</source>
        <translation>Es wird neu geladen, um die Logits zu vergleichen</translation>
    </message>
    <message>
        <source>%1 was written by a newer Truestep. Update Truestep.</source>
        <translation>%1 stammt von einem neueren Truestep. Aktualisieren Sie Truestep.</translation>
    </message>
    <message>
        <source>%1 changed since the run started, so it cannot go on. Restore that, or start a new run.</source>
        <translation>%1 hat sich seit dem Start des Laufs geändert, daher lässt er sich nicht fortsetzen. Stellen Sie das wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>One example of %1 tokens does not fit in memory, even with gradient checkpointing.</source>
        <translation>Ein Beispiel mit %1 Tokens passt selbst mit Gradienten-Checkpointing nicht in den Speicher.</translation>
    </message>
    <message>
        <source>The model does not fit in memory.</source>
        <translation>Das Modell passt nicht in den Speicher.</translation>
    </message>
    <message>
        <source>%1 Its weights take %3. Resume it as a pipeline over more devices, or start a run with a lower max_length or a smaller model.</source>
        <translation>%1 Seine Gewichte belegen %3. Setzen Sie den Lauf als Pipeline über mehr Geräte fort, oder starten Sie einen mit kleinerer max_length oder kleinerem Modell.</translation>
    </message>
    <message>
        <source>%1 Its weights and their optimizer state take %2; with lora_rank set they would take about %3. Start such a run, or one with a lower max_length, or resume this one as a pipeline over more devices.</source>
        <translation>%1 Seine Gewichte und ihr Optimiererzustand belegen %2; mit lora_rank wären es etwa %3. Starten Sie einen solchen Lauf oder einen mit kleinerer max_length, oder setzen Sie diesen als Pipeline über mehr Geräte fort.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with micro-batches of up to %1 tokens.</source>
        <translation>Der Speicher ging aus. Weiter mit Mikro-Batches von bis zu %1 Tokens.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with a micro_batch_size of %1.</source>
        <translation>Der Speicher ging aus. Weiter mit einer micro_batch_size von %1.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with gradient checkpointing.</source>
        <translation>Der Speicher ging aus. Weiter mit Gradienten-Checkpointing.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no saved model. Choose one that has finished or was stopped.</source>
        <translation>Der Lauf „%1“ hat kein gespeichertes Modell. Wählen Sie einen fertigen oder gestoppten.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Predictions run on one device.</source>
        <translation>devices ist „%1“. Vorhersagen laufen auf einem Gerät.</translation>
    </message>
    <message>
        <source>eval_steps is %1, and the run has only %2 steps. Nothing is evaluated along the way.</source>
        <translation>eval_steps ist %1, der Lauf hat aber nur %2 Schritte. Unterwegs wird nichts ausgewertet.</translation>
    </message>
    <message>
        <source>save_steps is %1, and the run has only %2 steps. Checkpoints are left to the clock.</source>
        <translation>save_steps ist %1, der Lauf hat aber nur %2 Schritte. Über Checkpoints entscheidet die Uhr.</translation>
    </message>
    <message>
        <source>warmup_steps is %1, and the run has only %2 steps. The learning rate never reaches its peak.</source>
        <translation>warmup_steps ist %1, der Lauf hat aber nur %2 Schritte. Die Lernrate erreicht nie ihren Höchstwert.</translation>
    </message>
    <message>
        <source>The model and its checkpoints may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>Das Modell und seine Checkpoints können %1 belegen, frei sind %2. Schaffen Sie Platz oder setzen Sie TRUESTEP_HOME auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>The run needs at least %1 of memory on a device, and %2 is to be had.</source>
        <translation>Der Lauf braucht auf einem Gerät mindestens %1 Speicher, verfügbar sind %2.</translation>
    </message>
    <message>
        <source>A run is using the GPU, so memory and time cannot be measured now. Try again after it.</source>
        <translation>Ein Lauf nutzt die GPU, daher lassen sich Speicher und Zeit jetzt nicht messen. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Measuring memory and time</source>
        <translation>Speicher und Zeit werden gemessen</translation>
    </message>
    <message>
        <source>Looking through the examples</source>
        <translation>Beispiele werden durchgesehen</translation>
    </message>
    <message>
        <source>No column has a usual name for %1, so &quot;%2&quot; was chosen by what it holds.</source>
        <translation>Keine Spalte hat einen üblichen Namen für %1, daher wurde „%2“ nach ihrem Inhalt gewählt.</translation>
    </message>
    <message>
        <source>Rows that cannot be used: %1.</source>
        <translation>Unbrauchbare Zeilen: %1.</translation>
    </message>
    <message>
        <source>Examples that are cut to %1 tokens: %2.</source>
        <translation>Auf %1 Tokens gekürzte Beispiele: %2.</translation>
    </message>
    <message>
        <source>Answers that lose their end, or more, at %1 tokens: %2.</source>
        <translation>Antworten, die bei %1 Tokens ihr Ende oder mehr verlieren: %2.</translation>
    </message>
    <message>
        <source>Examples with no target, which teach nothing: %1.</source>
        <translation>Beispiele ohne Ziel, die nichts lehren: %1.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
    <message>
        <source>Evaluation examples that are also trained on, which flatters the metrics: %1.</source>
        <translation>Auswertungsbeispiele, die auch trainiert werden, was die Metriken schönt: %1.</translation>
    </message>
    <message>
        <source>Training examples that repeat an earlier one: %1.</source>
        <translation>Trainingsbeispiele, die ein früheres wiederholen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside &quot;%2&quot;</source>
        <translation>„%1“ neben „%2“</translation>
    </message>
    <message>
        <source>Labels that differ from another only in case, spaces, letter width or a final period: %1.</source>
        <translation>Labels, die sich nur in Großschreibung, Leerzeichen, Zeichenbreite oder einem Schlusspunkt von einem anderen unterscheiden: %1.</translation>
    </message>
    <message>
        <source>Labels in the evaluation whose class is never trained on: %1.</source>
        <translation>Labels in der Auswertung, deren Klasse nie trainiert wird: %1.</translation>
    </message>
    <message>
        <source>max_length is %1, but the model has only %2 positions. Lower it.</source>
        <translation>max_length ist %1, das Modell hat aber nur %2 Positionen. Senken Sie den Wert.</translation>
    </message>
    <message>
        <source>A %1 model sees the whole text at once, so it cannot learn to continue one. Choose a decoder such as distilbert/distilgpt2, or another task.</source>
        <translation>Ein %1-Modell sieht den ganzen Text auf einmal und kann daher nicht lernen, einen fortzusetzen. Wählen Sie einen Decoder wie distilbert/distilgpt2 oder eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>A %1 model sees only what comes before a token, so it cannot fill in masks. Choose an encoder such as google-bert/bert-base-uncased, or another task.</source>
        <translation>Ein %1-Modell sieht nur, was vor einem Token steht, und kann daher keine Masken füllen. Wählen Sie einen Encoder wie google-bert/bert-base-uncased oder eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>No example taken from %1 has a target. Check that its labels are not all -100, that max_length leaves room for them, and that there is enough text.</source>
        <translation>Kein Beispiel aus %1 hat ein Ziel. Prüfen Sie, dass nicht alle Labels -100 sind, dass max_length Platz für sie lässt und dass es genug Text gibt.</translation>
    </message>
    <message>
        <source>Entity F1 needs tags such as O, B-person and I-person. Choose another metric.</source>
        <translation>Entitäten-F1 braucht Tags wie O, B-person und I-person. Wählen Sie eine andere Metrik.</translation>
    </message>
    <message>
        <source>There is no device %1; GPUs found: %2. Set devices to auto.</source>
        <translation>Es gibt kein Gerät %1; gefundene GPUs: %2. Setzen Sie devices auf auto.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose a file with examples.</source>
        <translation>%1 ist leer. Wählen Sie eine Datei mit Beispielen.</translation>
    </message>
    <message>
        <source>The two runs were not evaluated on the same targets, so they cannot be compared row by row.</source>
        <translation>Die beiden Läufe wurden nicht an denselben Zielen ausgewertet und lassen sich daher nicht zeilenweise vergleichen.</translation>
    </message>
    <message>
        <source>Examples are there only for runs that Truestep has trained.</source>
        <translation>Beispiele gibt es nur bei Läufen, die Truestep trainiert hat.</translation>
    </message>
    <message>
        <source>The run&apos;s data has changed since it trained, so its examples cannot be shown.</source>
        <translation>Die Daten des Laufs haben sich seit dem Training geändert, daher lassen sich seine Beispiele nicht zeigen.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no evaluated examples yet.</source>
        <translation>Der Lauf „%1“ hat noch keine ausgewerteten Beispiele.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Run installer/run to repair the installation.</source>
        <translation>%1 lässt sich nicht starten: %2. Reparieren Sie die Installation mit installer/run.</translation>
    </message>
    <message>
        <source>The system killed the worker of rank %1 for want of memory. Lower micro_batch_size, or close other programs.</source>
        <translation>Das System hat den Worker von Rang %1 aus Speichermangel beendet. Senken Sie micro_batch_size oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>The worker of rank %1 was killed. Resume the run to go on.%2</source>
        <translation>Der Worker von Rang %1 wurde abgebrochen. Setzen Sie den Lauf fort.%2</translation>
    </message>
    <message>
        <source>The worker of rank %1 ended unexpectedly (%2). Resume the run to go on.%3</source>
        <translation>Der Worker von Rang %1 endete unerwartet (%2). Setzen Sie den Lauf fort.%3</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>The workers got no further for %1 seconds, and were ended. Resume the run; if its passes take that long, with a higher ddp_timeout.%2</source>
        <translation>Die Worker kamen %1 Sekunden lang nicht weiter und wurden beendet. Setzen Sie den Lauf fort; falls seine Durchläufe so lange dauern, mit höherem ddp_timeout.%2</translation>
    </message>
    <message>
        <source>The end of %1:
%2</source>
        <translation>Das Ende von %1:
%2</translation>
    </message>
    <message>
        <source>Loading the checkpoint</source>
        <translation>Checkpoint wird geladen</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Saved a checkpoint.</source>
        <translation>Checkpoint gespeichert.</translation>
    </message>
    <message>
        <source>The device ran out of memory. Lower micro_batch_size or set gradient_checkpointing, which leave the result as it is.</source>
        <translation>Dem Gerät ging der Speicher aus. Senken Sie micro_batch_size oder setzen Sie gradient_checkpointing; beides lässt das Ergebnis unverändert.</translation>
    </message>
    <message>
        <source>Another rank of the run has ended, or cannot be reached. Read what it printed.</source>
        <translation>Ein anderer Rang des Laufs wurde beendet oder ist nicht erreichbar. Lesen Sie seine Ausgabe.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>%1 has no place in the model</source>
        <translation>%1 hat im Modell keinen Platz</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit its config.json: %2. Choose a complete, unchanged model.</source>
        <translation>Die Gewichte in %1 passen nicht zur config.json: %2. Wählen Sie ein vollständiges, unverändertes Modell.</translation>
    </message>
    <message>
        <source>This worker was built without Gloo, so it runs on one CPU device only. Set devices to cpu.</source>
        <translation>Dieser Worker wurde ohne Gloo gebaut und läuft daher nur auf einem CPU-Gerät. Setzen Sie devices auf cpu.</translation>
    </message>
    <message>
        <source>There is no route to %1, the run&apos;s first machine. Check MASTER_ADDR.</source>
        <translation>Es gibt keine Route zu %1, dem ersten Rechner des Laufs. Prüfen Sie MASTER_ADDR.</translation>
    </message>
    <message>
        <source>The machines of this run differ in %1. Give each the same settings, data, model and number of devices.</source>
        <translation>Die Rechner dieses Laufs unterscheiden sich in %1. Geben Sie allen dieselben Einstellungen, Daten, dasselbe Modell und gleich viele Geräte.</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite, so the weights stayed as they were. The suspect rows are at lines %1.</source>
        <translation>Der Verlust oder sein Gradient war nicht endlich, daher blieben die Gewichte unverändert. Verdächtig sind die Zeilen %1.</translation>
    </message>
    <message>
        <source>There is no checkpoint from before that.</source>
        <translation>Es gibt keinen Checkpoint von davor.</translation>
    </message>
    <message>
        <source>The last good checkpoint is %1.</source>
        <translation>Der letzte gute Checkpoint ist %1.</translation>
    </message>
    <message>
        <source>The run diverged: after step %1 its numbers were not finite. Start a run with a lower learning_rate, or with warmup_steps. %2</source>
        <translation>Der Lauf ist divergiert: nach Schritt %1 waren seine Zahlen nicht endlich. Starten Sie einen Lauf mit niedrigerer learning_rate oder mit warmup_steps. %2</translation>
    </message>
    <message>
        <source>Runs imported: %1</source>
        <translation>Importierte Läufe: %1</translation>
    </message>
    <message>
        <source>The name is empty. Type one.</source>
        <translation>Der Name ist leer. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>There is no display for the window. &quot;truestep --help&quot; lists the commands.</source>
        <translation>Es gibt keine Anzeige für das Fenster. „truestep --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Nichts wurde gespeichert. %1</translation>
    </message>
    <message>
        <source>Checking the kernels on %1</source>
        <translation>Die Kernel werden auf %1 geprüft</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>nutzbar</translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation>nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>There is no usable GPU to check.</source>
        <translation>Es gibt keine nutzbare GPU zum Prüfen.</translation>
    </message>
    <message>
        <source>No build of Truestep supports a card this old. Use a newer one.</source>
        <translation>Kein Build von Truestep unterstützt eine so alte Karte. Verwenden Sie eine neuere.</translation>
    </message>
    <message>
        <source>Update Truestep, or build it with TRUESTEP_LIBTORCH set to a LibTorch for this card.</source>
        <translation>Aktualisieren Sie Truestep, oder bauen Sie es mit einem LibTorch für diese Karte in TRUESTEP_LIBTORCH.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Then install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Aktualisieren Sie den NVIDIA-Treiber auf Version %2 oder neuer. Installieren Sie dann das Paket truestep-%1, oder führen Sie installer/run mit TRUESTEP_BACKEND=%1 aus.</translation>
    </message>
    <message>
        <source>Install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Installieren Sie das Paket truestep-%1, oder führen Sie installer/run mit TRUESTEP_BACKEND=%1 aus.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>Aktualisieren Sie den NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %1 or newer.</source>
        <translation>Aktualisieren Sie den NVIDIA-Treiber auf Version %1 oder neuer.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Or keep it, and install the truestep-%1 package or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Aktualisieren Sie den NVIDIA-Treiber auf Version %2 oder neuer. Oder behalten Sie ihn, und installieren Sie das Paket truestep-%1 oder führen Sie installer/run mit TRUESTEP_BACKEND=%1 aus.</translation>
    </message>
    <message>
        <source>built for the CPU</source>
        <translation>für die CPU gebaut</translation>
    </message>
    <message>
        <source>This Truestep was built for the CPU only.</source>
        <translation>Dieses Truestep wurde nur für die CPU gebaut.</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too old for this build of Truestep (CUDA %2).</source>
        <translation>Ihre Compute Capability, %1, ist zu alt für diesen Build von Truestep (CUDA %2).</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too new for this build of Truestep (CUDA %2).</source>
        <translation>Ihre Compute Capability, %1, ist zu neu für diesen Build von Truestep (CUDA %2).</translation>
    </message>
    <message>
        <source>too old for this build</source>
        <translation>zu alt für diesen Build</translation>
    </message>
    <message>
        <source>too new for this build</source>
        <translation>zu neu für diesen Build</translation>
    </message>
    <message>
        <source>driver too old</source>
        <translation>Treiber zu alt</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this build of Truestep needs CUDA %2.</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Er unterstützt CUDA %1, und dieser Build von Truestep braucht CUDA %2.</translation>
    </message>
    <message>
        <source>no driver</source>
        <translation>kein Treiber</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not installed.</source>
        <translation>Der NVIDIA-Treiber ist nicht installiert.</translation>
    </message>
    <message>
        <source>Install it (version %1 suits most cards), and restart the machine. A container needs access to the GPUs, as with docker run --gpus all.</source>
        <translation>Installieren Sie ihn (Version %1 passt zu den meisten Karten), und starten Sie den Rechner neu. Ein Container braucht Zugriff auf die GPUs, etwa mit docker run --gpus all.</translation>
    </message>
    <message>
        <source>driver does not start</source>
        <translation>Treiber startet nicht</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not start (%1).</source>
        <translation>Der NVIDIA-Treiber startet nicht (%1).</translation>
    </message>
    <message>
        <source>If it was just updated, restart the machine. Otherwise see what nvidia-smi says, and install the driver again.</source>
        <translation>Wurde er gerade aktualisiert, starten Sie den Rechner neu. Prüfen Sie sonst, was nvidia-smi meldet, und installieren Sie den Treiber erneut.</translation>
    </message>
    <message>
        <source>The NVIDIA GPU</source>
        <translation>Die NVIDIA-GPU</translation>
    </message>
    <message>
        <source>%1 cannot be used, so this runs on the CPU. %2 %3</source>
        <translation>%1 kann nicht verwendet werden, daher läuft dies auf der CPU. %2 %3</translation>
    </message>
    <message>
        <source>%1 cannot be used, and is left out. %2 %3</source>
        <translation>%1 kann nicht verwendet werden und bleibt außen vor. %2 %3</translation>
    </message>
    <message>
        <source>auto takes bf16 where the hardware has it, fp16 on older GPUs such as the T4 and V100, and else fp32. Both 16-bit types keep fp32 master weights.</source>
        <translation>auto nimmt bf16, wo die Hardware es hat, fp16 auf älteren GPUs wie T4 und V100, sonst fp32. Beide 16-Bit-Typen behalten fp32-Hauptgewichte.</translation>
    </message>
    <message>
        <source>One worker runs on each: cpu, cpu,cpu or cuda:0,cuda:1. auto takes every usable GPU, or else the CPU. any takes one free GPU, so that queued runs train side by side.</source>
        <translation>Auf jedem läuft ein Worker: cpu, cpu,cpu oder cuda:0,cuda:1. auto nimmt alle nutzbaren GPUs, sonst die CPU. any nimmt eine freie GPU, sodass wartende Läufe nebeneinander trainieren.</translation>
    </message>
    <message>
        <source>The run stays on the CPU, where it was. To move it to a GPU: truestep resume %1 --devices auto</source>
        <translation>Der Lauf bleibt wie bisher auf der CPU. Um ihn auf eine GPU zu verlegen: truestep resume %1 --devices auto</translation>
    </message>
    <message>
        <source>it does not report the hardware</source>
        <translation>es meldet die Hardware nicht</translation>
    </message>
    <message>
        <source>Runs are using all GPUs, so this runs on the CPU. To wait for one, name it: --devices %1</source>
        <translation>Alle GPUs sind von Läufen belegt, daher läuft dies auf der CPU. Um auf eine zu warten, nennen Sie sie: --devices %1</translation>
    </message>
    <message>
        <source>%1 has no bf16. For a new run, set precision to auto. A run that began in bf16 needs a newer GPU or the CPU.</source>
        <translation>%1 hat kein bf16. Setzen Sie für einen neuen Lauf precision auf auto. Ein in bf16 begonnener Lauf braucht eine neuere GPU oder die CPU.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Correct TRUESTEP_WORKER, or unset it.</source>
        <translation>%1 lässt sich nicht starten: %2. Korrigieren oder entfernen Sie TRUESTEP_WORKER.</translation>
    </message>
    <message>
        <source>On %1 the fused %2 kernel failed its self-check in %3 (%4). Slower code takes its place, and gives the right results.</source>
        <translation>Auf %1 hat der fusionierte Kernel %2 seinen Selbsttest in %3 nicht bestanden (%4). Langsamerer Code ersetzt ihn und liefert die richtigen Ergebnisse.</translation>
    </message>
    <message>
        <source>The self-check of cuda:%1 ended unexpectedly (%2). Try again.</source>
        <translation>Der Selbsttest von cuda:%1 endete unerwartet (%2). Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Checking the GPU&apos;s kernels, once for this card: %1</source>
        <translation>Die Kernel der GPU werden geprüft, einmalig für diese Karte: %1</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2 %3 Or set devices to auto or cpu.</source>
        <translation>%1 kann nicht genutzt werden. %2 %3 Oder setzen Sie devices auf auto oder cpu.</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it lacks the other cards&apos; precision. To use it too, set precision to fp16 or fp32.</source>
        <translation>%1 (%2) wird ausgelassen, da ihr die Genauigkeit der anderen Karten fehlt. Um auch sie zu nutzen, setzen Sie precision auf fp16 oder fp32.</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it has less than a quarter of another card&apos;s memory. To use it, name it in devices.</source>
        <translation>%1 (%2) wird ausgelassen, da sie weniger als ein Viertel des Speichers einer anderen Karte hat. Um sie zu nutzen, nennen Sie sie in devices.</translation>
    </message>
    <message>
        <source>%1 (%2) had %3 free.</source>
        <translation>%1 (%2) hatte %3 frei.</translation>
    </message>
    <message>
        <source>The weights and their optimizer state take about %1, and %2 (%3) has %4 free. Use LoRA, other devices or a smaller model.</source>
        <translation>Die Gewichte und ihr Optimiererzustand brauchen etwa %1, und %2 (%3) hat %4 frei. Nutzen Sie LoRA, andere Geräte oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Memory ran out on %1. Close other programs, or predict on another device, as with --devices cpu.</source>
        <translation>Auf %1 ging der Speicher aus. Schließen Sie andere Programme, oder nutzen Sie ein anderes Gerät, etwa mit --devices cpu.</translation>
    </message>
    <message>
        <source>A GPU reported an error (%1). Run &quot;truestep devices --check&quot;, so that a faulty kernel is replaced, and try again.</source>
        <translation>Eine GPU hat einen Fehler gemeldet (%1). Führen Sie „truestep devices --check“ aus, damit ein fehlerhafter Kernel ersetzt wird, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>cuda:%1 has too little memory free even to check its kernels. Close other programs that use it.</source>
        <translation>cuda:%1 hat selbst für die Prüfung der Kernel zu wenig freien Speicher. Schließen Sie andere Programme, die die Karte nutzen.</translation>
    </message>
    <message>
        <source>Left out of %1, since Truestep has no counterpart:</source>
        <translation>Aus %1 weggelassen, da es in Truestep keine Entsprechung gibt:</translation>
    </message>
    <message>
        <source>--repetition_penalty is &quot;%1&quot;. Give a number above 0, such as 1.1.</source>
        <translation>--repetition_penalty ist „%1“. Geben Sie eine Zahl über 0 an, etwa 1.1.</translation>
    </message>
    <message>
        <source>Answers that repeat themselves until they are cut off: %1. Train for longer, or try --repetition_penalty 1.1.</source>
        <translation>Antworten, die sich bis zum Abbruch wiederholen: %1. Trainieren Sie länger oder versuchen Sie --repetition_penalty 1.1.</translation>
    </message>
    <message>
        <source>%1 does not list weights files beside it. Restore it or download it again.</source>
        <translation>%1 nennt keine Gewichtsdateien im selben Ordner. Stellen Sie die Datei wieder her oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>%1 sets %2 to %3, which is not supported. Merge the adapter with PEFT, and choose the merged model.</source>
        <translation>%1 setzt %2 auf %3, was nicht unterstützt wird. Führen Sie den Adapter mit PEFT zusammen und wählen Sie das zusammengeführte Modell.</translation>
    </message>
    <message>
        <source>Give a CSV, Excel, JSON, Parquet, Arrow, CoNLL or text file to learn from; or a folder, a pattern with *, or several with ; between them.</source>
        <translation>Geben Sie eine CSV-, Excel-, JSON-, Parquet-, Arrow-, CoNLL- oder Textdatei zum Lernen an; oder einen Ordner, ein Muster mit * oder mehrere, durch ; getrennt.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>The sheet to read, in a workbook that has several with data.</source>
        <translation>Das zu lesende Blatt, wenn eine Arbeitsmappe mehrere mit Daten hat.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns. If not, they are column_1, column_2 and so on.</source>
        <translation>Ob die erste Zeile einer Tabelle die Spalten benennt. Sonst heißen sie column_1, column_2 und so weiter.</translation>
    </message>
    <message>
        <source>The linear modules that get adapters: all-linear, names such as q_proj,v_proj, or peft-default for the query and the value.</source>
        <translation>Die linearen Module, die Adapter erhalten: all-linear, Namen wie q_proj,v_proj oder peft-default für Query und Value.</translation>
    </message>
    <message>
        <source>%1 has neither tokenizer.json nor %2. Load its tokenizer in transformers and save it to the model&apos;s folder.</source>
        <translation>%1 enthält weder tokenizer.json noch %2. Laden Sie den Tokenizer in transformers und speichern Sie ihn im Modellordner.</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json, and its tokenizer is a %2, which is not supported without one. Choose another model.</source>
        <translation>%1 enthält keine tokenizer.json, und ohne sie wird der Tokenizer %2 nicht unterstützt. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>es ist kein SentencePiece-Modell</translation>
    </message>
    <message>
        <source>In the weights file %1, &quot;%2&quot; is not a plain tensor. Save the model again with transformers.</source>
        <translation>In der Gewichtsdatei %1 ist „%2“ kein einfacher Tensor. Speichern Sie das Modell erneut mit transformers.</translation>
    </message>
    <message>
        <source>it is not a whole file of tensors as torch.save writes it</source>
        <translation>sie ist keine vollständige Tensordatei, wie torch.save sie schreibt</translation>
    </message>
    <message>
        <source>a tool call in &quot;%1&quot; has no name, or is not JSON. Correct it</source>
        <translation>ein Tool-Aufruf in &quot;%1&quot; hat keinen Namen oder ist kein JSON. Korrigieren Sie ihn</translation>
    </message>
    <message>
        <source>the arguments of the call to %1 are not a JSON object. Correct them</source>
        <translation>die Argumente des Aufrufs von %1 sind kein JSON-Objekt. Korrigieren Sie sie</translation>
    </message>
    <message>
        <source>a message has the weight %1. Give 0 or 1</source>
        <translation>eine Nachricht hat das Gewicht %1. Geben Sie 0 oder 1 an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not JSON. Correct it</source>
        <translation>&quot;%1&quot; ist kein JSON. Korrigieren Sie es</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of pairs of a prompt and an answer. Correct it</source>
        <translation>&quot;%1&quot; ist keine Liste von Paaren aus Prompt und Antwort. Korrigieren Sie es</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of tools. Give each as a JSON object</source>
        <translation>&quot;%1&quot; ist keine Liste von Tools. Geben Sie jedes als JSON-Objekt an</translation>
    </message>
    <message>
        <source>%1, line %2: the sentence is too large. Write a word on each line, and an empty line after each sentence.</source>
        <translation>%1, Zeile %2: der Satz ist zu groß. Schreiben Sie ein Wort je Zeile und nach jedem Satz eine Leerzeile.</translation>
    </message>
    <message>
        <source>a quote opens here and closes on line %1, and so joins lines that each look like a row. Put those two cells in quotes, and double the quotes inside them</source>
        <translation>ein Anführungszeichen öffnet hier, schließt in Zeile %1 und verbindet so Zeilen, die jeweils wie ein Datensatz aussehen. Setzen Sie diese beiden Zellen in Anführungszeichen und verdoppeln Sie die darin enthaltenen</translation>
    </message>
    <message>
        <source>%1 is in a spreadsheet format that Truestep does not read. Save it as .xlsx, or as .csv in UTF-8.</source>
        <translation>%1 hat ein Tabellenformat, das Truestep nicht liest. Speichern Sie die Datei als .xlsx oder als .csv in UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Truestep reads. Save the data as .csv, .tsv, .json, .jsonl, .xlsx, .parquet, .arrow, .conll or .txt.</source>
        <translation>%1 ist keine Dateiart, die Truestep liest. Speichern Sie die Daten als .csv, .tsv, .json, .jsonl, .xlsx, .parquet, .arrow, .conll oder .txt.</translation>
    </message>
    <message>
        <source>%1, line %2 (spreadsheet row %3)</source>
        <translation>%1, Zeile %2 (Tabellenzeile %3)</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; sets rows aside for evaluation or testing, but they are used like all others. Move them to a file of their own. Such rows: %2.</source>
        <translation>Die Spalte „%1“ sieht Zeilen für Auswertung oder Test vor, sie werden aber wie alle anderen verwendet. Verschieben Sie sie in eine eigene Datei. Solche Zeilen: %2.</translation>
    </message>
    <message>
        <source>Rows that &quot;%1&quot; marks as rejected, and that are left out: %2.</source>
        <translation>Zeilen, die „%1“ als abgelehnt markiert und die ausgelassen werden: %2.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; seems to mark rows as rejected, but they are used like all others. Remove them if it does. Such rows: %2.</source>
        <translation>Die Spalte „%1“ scheint Zeilen als abgelehnt zu markieren, sie werden aber wie alle anderen verwendet. Entfernen Sie sie, wenn das zutrifft. Solche Zeilen: %2.</translation>
    </message>
    <message>
        <source>Columns that are not used, so the model never sees them: %1.</source>
        <translation>Spalten, die nicht verwendet werden und die das Modell daher nie sieht: %1.</translation>
    </message>
    <message>
        <source>Rows whose label marks their answer as bad, and that are left out: %1.</source>
        <translation>Zeilen, deren Label die Antwort als schlecht markiert und die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>an answer is empty. Fill it in</source>
        <translation>eine Antwort ist leer. Füllen Sie sie aus</translation>
    </message>
    <message>
        <source>the chat template cannot write several tool calls in one answer. Give each its own</source>
        <translation>die Chat-Vorlage kann nicht mehrere Tool-Aufrufe in einer Antwort schreiben. Geben Sie jedem eine eigene</translation>
    </message>
    <message>
        <source>Rows with text that the chat template drops or changes: %1.</source>
        <translation>Zeilen mit Text, den die Chat-Vorlage weglässt oder ändert: %1.</translation>
    </message>
    <message>
        <source>the chat template cannot write a tool&apos;s result. Choose a model that calls tools</source>
        <translation>die Chat-Vorlage kann das Ergebnis eines Tools nicht schreiben. Wählen Sie ein Modell, das Tools aufruft</translation>
    </message>
    <message>
        <source>message %1 (%2)</source>
        <translation>Nachricht %1 (%2)</translation>
    </message>
    <message>
        <source>the tool %1</source>
        <translation>das Tool %1</translation>
    </message>
    <message>
        <source>Chats with messages after the last answer that is trained, which teach nothing: %1.</source>
        <translation>Chats mit Nachrichten nach der letzten trainierten Antwort, aus denen nichts gelernt wird: %1.</translation>
    </message>
    <message>
        <source>the text of an answer</source>
        <translation>der Text einer Antwort</translation>
    </message>
    <message>
        <source>Chats with reasoning, which are trained with the template&apos;s option %1 on: %2.</source>
        <translation>Chats mit Gedankengang, die mit eingeschalteter Vorlagenoption %1 trainiert werden: %2.</translation>
    </message>
    <message>
        <source>Rows with text that the tokenizer turns into a special token: %1.</source>
        <translation>Zeilen mit Text, den der Tokenizer zu einem Sondertoken macht: %1.</translation>
    </message>
    <message>
        <source>Rows with characters that the tokenizer does not know: %1.</source>
        <translation>Zeilen mit Zeichen, die der Tokenizer nicht kennt: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a class, but is not 0 or 1. Correct it</source>
        <translation>„%1“ steht für eine Klasse, ist aber weder 0 noch 1. Korrigieren Sie das</translation>
    </message>
    <message>
        <source>the row is marked in several columns (%1). Set multi_label if texts have several classes, or set label_column to the one that holds the class</source>
        <translation>die Zeile ist in mehreren Spalten markiert (%1). Setzen Sie multi_label, wenn Texte mehrere Klassen haben, oder setzen Sie label_column auf die Spalte mit der Klasse</translation>
    </message>
    <message>
        <source>Rows that have no label, and are left out: %1.</source>
        <translation>Zeilen, die kein Label haben und ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Each row holds one word, and nothing says where a sentence ends, so each word is tagged alone. Add a column sentence_id.</source>
        <translation>Jede Zeile enthält ein Wort, und nichts zeigt an, wo ein Satz endet, daher wird jedes Wort für sich getaggt. Fügen Sie eine Spalte sentence_id hinzu.</translation>
    </message>
    <message>
        <source>Rows that look like a total of the others, and should then be removed: %1.</source>
        <translation>Zeilen, die wie eine Summe der anderen aussehen und dann entfernt werden sollten: %1.</translation>
    </message>
    <message>
        <source>Rows with words that have no tag, and are no targets: %1.</source>
        <translation>Zeilen mit Wörtern, die kein Tag haben und keine Ziele sind: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list in which ... stands for items that were left out. Save it whole; in NumPy, use tolist()</source>
        <translation>„%1“ enthält eine Liste, in der ... für ausgelassene Einträge steht. Speichern Sie sie vollständig, in NumPy mit tolist()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 in place of a value. Correct the formula, or save the workbook from a spreadsheet program</source>
        <translation>„%1“ enthält %2 statt eines Werts. Korrigieren Sie die Formel, oder speichern Sie die Arbeitsmappe mit einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>No row of %1 has a label. Choose a file with labels, or set label_column.</source>
        <translation>Keine Zeile von %1 hat ein Label. Wählen Sie eine Datei mit Labels, oder setzen Sie label_column.</translation>
    </message>
    <message>
        <source>%1 holds too many values to be a settings file. Give data as train_file.</source>
        <translation>%1 enthält zu viele Werte für eine Einstellungsdatei. Geben Sie Daten als train_file an.</translation>
    </message>
    <message>
        <source>%1: two columns are named &quot;%2&quot;. Rename one, or set header to false if the file has none.</source>
        <translation>%1: zwei Spalten heißen „%2“. Benennen Sie eine um, oder setzen Sie header auf false, wenn die Datei keine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>%1: the row has more than %2 cells. Keep the columns that you train on.</source>
        <translation>%1: die Zeile hat mehr als %2 Zellen. Behalten Sie nur die Spalten, mit denen Sie trainieren.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet or an archive under another name. Unpack it, or give it its own extension, such as .xlsx.</source>
        <translation>%1 ist eine Tabellenkalkulation oder ein Archiv unter anderem Namen. Entpacken Sie die Datei oder geben Sie ihr die richtige Endung, etwa .xlsx.</translation>
    </message>
    <message>
        <source>%1 (use_peft is off)</source>
        <translation>%1 (use_peft ist aus)</translation>
    </message>
    <message>
        <source>%1 has a password, or is in Excel&apos;s old format. Save it as .xlsx, with no password.</source>
        <translation>%1 hat ein Passwort oder das alte Excel-Format. Speichern Sie die Datei ohne Passwort als .xlsx.</translation>
    </message>
    <message>
        <source>%1 is not a whole .xlsx workbook (%2). Copy it again, or save it again as .xlsx.</source>
        <translation>%1 ist keine vollständige .xlsx-Arbeitsmappe (%2). Kopieren Sie die Datei erneut, oder speichern Sie sie erneut als .xlsx.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than Truestep reads of a workbook. Save the sheet as .csv, in UTF-8.</source>
        <translation>%1 ist entpackt größer, als Truestep bei einer Arbeitsmappe liest. Speichern Sie das Blatt als .csv in UTF-8.</translation>
    </message>
    <message>
        <source>%1 has several sheets with data. Set sheet to one of: %2.</source>
        <translation>%1 hat mehrere Blätter mit Daten. Setzen Sie sheet auf eines davon: %2.</translation>
    </message>
    <message>
        <source>%1 names no base model. Set base_model_name_or_path in it.</source>
        <translation>%1 nennt kein Basismodell. Setzen Sie darin base_model_name_or_path.</translation>
    </message>
    <message>
        <source>The base of the adapter %1 is an adapter too. Merge that one first.</source>
        <translation>Die Basis des Adapters %1 ist selbst ein Adapter. Führen Sie diesen zuerst zusammen.</translation>
    </message>
    <message>
        <source>%1 has an adapter_config.json, but not the adapter&apos;s weights. Download or copy it again.</source>
        <translation>%1 enthält eine adapter_config.json, aber nicht die Gewichte des Adapters. Laden Sie ihn erneut herunter oder kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 has neither model.safetensors nor pytorch_model.bin. Save it again with transformers, or set from_scratch to true to train from random weights.</source>
        <translation>%1 enthält weder model.safetensors noch pytorch_model.bin. Speichern Sie es erneut mit transformers, oder setzen Sie from_scratch auf true, um mit zufälligen Gewichten zu beginnen.</translation>
    </message>
    <message>
        <source>%1 lacks a file that the index of its weights lists. Download or copy it again.</source>
        <translation>In %1 fehlt eine Datei, die der Index der Gewichte nennt. Laden Sie es erneut herunter oder kopieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; started from an adapter, so its own fits no model that PEFT can load. Export it merged.</source>
        <translation>Der Lauf „%1“ ging von einem Adapter aus, daher passt sein eigener zu keinem Modell, das PEFT laden kann. Exportieren Sie ihn zusammengeführt.</translation>
    </message>
    <message>
        <source>Truestep now reads other examples from the same files: %1 for training and %2 for evaluation, where there were %3 and %4. Rows left out as bad: %5. The run goes on with its settings, which now give %6 steps in all, but its metrics may not compare with the earlier ones.</source>
        <translation>Truestep liest aus denselben Dateien jetzt andere Beispiele: %1 für das Training und %2 für die Auswertung, zuvor waren es %3 und %4. Als fehlerhaft ausgelassene Zeilen: %5. Der Lauf geht mit seinen Einstellungen weiter, die jetzt insgesamt %6 Schritte ergeben, aber seine Metriken sind mit den früheren womöglich nicht vergleichbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several answers. Keep the one to learn</source>
        <translation>&quot;%1&quot; enthält mehrere Antworten. Behalten Sie die, die gelernt werden soll</translation>
    </message>
    <message>
        <source>Chats with a message of an unusual role, which is not trained: %1.</source>
        <translation>Chats mit einer Nachricht mit ungewöhnlicher Rolle, die nicht trainiert wird: %1.</translation>
    </message>
    <message>
        <source>Chats in which a message of the user is empty: %1.</source>
        <translation>Chats, in denen eine Nachricht des Benutzers leer ist: %1.</translation>
    </message>
    <message>
        <source>The column with the question, or several to join, with commas between them. Left empty, it is guessed from the header.</source>
        <translation>Die Spalte mit der Frage, oder mehrere, durch Kommas getrennt, die zusammengefügt werden. Bleibt sie leer, wird sie aus der Kopfzeile erraten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds messages, to which no other column can be joined. Name it alone in prompt_column.</source>
        <translation>„%1“ enthält Nachrichten, an die sich keine weitere Spalte anfügen lässt. Geben Sie in prompt_column nur diese Spalte an.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 marks spans of characters, and tagging needs a tag for each word. Export the data as CoNLL, or as lists of words and tags.</source>
        <translation>Die Spalte „%1“ von %2 markiert Zeichenbereiche, zum Taggen braucht aber jedes Wort ein Tag. Exportieren Sie die Daten als CoNLL oder als Listen von Wörtern und Tags.</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect on the task %2.</source>
        <translation>%1 ist gesetzt, hat aber bei der Aufgabe %2 keine Wirkung.</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>Belegter Speicherplatz</translation>
    </message>
    <message>
        <source>All runs take %1 on disk, and the cache %2. &quot;truestep clean&quot; frees checkpoints.</source>
        <translation>Alle Läufe belegen %1, der Cache %2. „truestep clean“ gibt Checkpoints frei.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1. What was written is incomplete.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1. Das Geschriebene ist unvollständig.</translation>
    </message>
    <message>
        <source>%1 Remove them? [y/N]</source>
        <translation>%1 Entfernen? [y/N]</translation>
    </message>
    <message>
        <source>Freed %1</source>
        <translation>%1 freigegeben</translation>
    </message>
    <message>
        <source>A launcher has started this as process %1 of %2. It waits for the others, which meet at %3, port %4.</source>
        <translation>Ein Launcher hat dies als Prozess %1 von %2 gestartet. Er wartet auf die anderen; Treffpunkt ist %3, Port %4.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. Use a folder on a file system that has file locks.</source>
        <translation>%1 lässt sich nicht sperren: %2. Verwenden Sie einen Ordner auf einem Dateisystem mit Dateisperren.</translation>
    </message>
    <message>
        <source>Checking the saved weights</source>
        <translation>Die gespeicherten Gewichte werden geprüft</translation>
    </message>
    <message>
        <source>The name holds a line break or another control character. Remove it.</source>
        <translation>Der Name enthält einen Zeilenumbruch oder ein anderes Steuerzeichen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept. auto keeps two, and only the last once the run has finished. 0 keeps all. The best weights are always kept.</source>
        <translation>Wie viele der neuesten Checkpoints bleiben. auto behält zwei, nach dem Ende des Laufs nur den letzten. 0 behält alle. Die besten Gewichte bleiben immer.</translation>
    </message>
    <message>
        <source>A token cache is damaged. Empty the folder cache in TRUESTEP_HOME.</source>
        <translation>Ein Token-Cache ist beschädigt. Leeren Sie den Ordner cache in TRUESTEP_HOME.</translation>
    </message>
    <message>
        <source>%1, or a file that is read with it, changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 oder eine mitgelesene Datei hat sich beim Lesen geändert. Versuchen Sie es erneut, wenn nichts mehr hineinschreibt.</translation>
    </message>
    <message>
        <source>The run failed while its data and model were being read.</source>
        <translation>Der Lauf schlug beim Lesen seiner Daten und seines Modells fehl.</translation>
    </message>
    <message>
        <source>%1 The adapter names its base as %2. Load it from the folder that holds that, or give PEFT the base model.</source>
        <translation>%1 Der Adapter nennt als Basis %2. Laden Sie ihn aus dem Ordner, der sie enthält, oder übergeben Sie PEFT das Basismodell.</translation>
    </message>
    <message>
        <source>%1 is not a file. Choose another name.</source>
        <translation>%1 ist keine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is an input of the run &quot;%2&quot;, so an export never replaces it. Choose another name.</source>
        <translation>%1 ist eine Eingabe des Laufs „%2“ und wird nie durch einen Export ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is one of Truestep&apos;s own files, so an export never replaces it. Choose another name.</source>
        <translation>%1 ist eine von Truesteps eigenen Dateien und wird nie durch einen Export ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export as Truestep wrote it. Choose another name, or add --force to replace it.</source>
        <translation>%1 existiert und ist kein unveränderter früherer Export. Wählen Sie einen anderen Namen, oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>The run log was lost, and this run had no backup. Its settings and weights were restored, but not all of its curves.</source>
        <translation>Das Laufprotokoll ging verloren, und dieser Lauf hatte keine Sicherung. Einstellungen und Gewichte wurden wiederhergestellt, aber nicht alle Kurven.</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. End the query that another program has open on it.</source>
        <translation>Das Laufprotokoll %1 ist nicht nutzbar: %2. Beenden Sie die Abfrage, die ein anderes Programm darauf offen hat.</translation>
    </message>
    <message>
        <source>The run log %1 is damaged: %2. Start Truestep again, which rebuilds it if it may write there.</source>
        <translation>Das Laufprotokoll %1 ist beschädigt: %2. Starten Sie Truestep neu; es baut das Protokoll wieder auf, wenn es dort schreiben darf.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has settings that this Truestep does not know: %2. Update Truestep.</source>
        <translation>Der Lauf „%1“ hat Einstellungen, die dieses Truestep nicht kennt: %2. Aktualisieren Sie Truestep.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has not been evaluated after any step of its own. Export its last model.</source>
        <translation>Der Lauf „%1“ wurde nach keinem eigenen Schritt ausgewertet. Exportieren Sie sein letztes Modell.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; does not have the weights of its best evaluation, at step %2. Export its last model.</source>
        <translation>Der Lauf „%1“ hat die Gewichte seiner besten Auswertung bei Schritt %2 nicht. Exportieren Sie sein letztes Modell.</translation>
    </message>
    <message>
        <source>The weights of step %1 are not as they were saved: %2 has changed. Restore it, or train the run again.</source>
        <translation>Die Gewichte von Schritt %1 sind nicht mehr wie gespeichert: %2 hat sich geändert. Stellen Sie die Datei wieder her, oder trainieren Sie den Lauf neu.</translation>
    </message>
    <message>
        <source>Waiting for another program to end its query on the run log</source>
        <translation>Warten, bis ein anderes Programm seine Abfrage des Laufprotokolls beendet</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has finished. To train further, branch from it with more epochs: truestep train --parent %2 --num_train_epochs N</source>
        <translation>Der Lauf „%1“ ist fertig. Um weiterzutrainieren, zweigen Sie mit mehr Epochen ab: truestep train --parent %2 --num_train_epochs N</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, %2, which is gone. Put it back, or put a link to it there.</source>
        <translation>Der Lauf „%1“ braucht sein Ausgangsmodell %2, das nicht mehr da ist. Legen Sie es zurück, oder legen Sie dort einen Link darauf an.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, and %2 has changed since. Restore it, or train the run again.</source>
        <translation>Der Lauf „%1“ braucht sein Ausgangsmodell, und %2 hat sich seitdem geändert. Stellen Sie es wieder her, oder trainieren Sie den Lauf neu.</translation>
    </message>
    <message>
        <source>The run has reached step %1, but its newest saved weights are those of step %2, so they answer.</source>
        <translation>Der Lauf hat Schritt %1 erreicht, doch seine neuesten gespeicherten Gewichte sind die von Schritt %2; diese antworten.</translation>
    </message>
    <message>
        <source>The %3 runs of the sweep may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>Die %3 Läufe der Versuchsreihe können %1 belegen, und auf dem Datenträger sind %2 frei. Schaffen Sie Platz, oder setzen Sie TRUESTEP_HOME auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>%1 changed while it was being loaded. Try again once nothing writes to it.</source>
        <translation>%1 hat sich beim Laden geändert. Versuchen Sie es erneut, wenn nichts mehr hineinschreibt.</translation>
    </message>
    <message>
        <source>Cannot listen at %1, port %2: %3. Choose another MASTER_PORT.</source>
        <translation>Auf %1, Port %2, kann nicht gelauscht werden: %3. Wählen Sie einen anderen MASTER_PORT.</translation>
    </message>
    <message>
        <source>%1 has %2, but %3 does not serve it. Try again later, or check HF_ENDPOINT.</source>
        <translation>%1 enthält %2, aber %3 liefert es nicht aus. Versuchen Sie es später erneut oder prüfen Sie HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>The Hub has no public model &quot;%1&quot;. Check the id; for a private or gated model, unset HF_HUB_DISABLE_IMPLICIT_TOKEN.</source>
        <translation>Der Hub hat kein öffentliches Modell „%1“. Prüfen Sie die ID; entfernen Sie für ein privates oder zugangsbeschränktes Modell HF_HUB_DISABLE_IMPLICIT_TOKEN.</translation>
    </message>
    <message>
        <source>The Hub cannot be reached to ask whether %1 has %2. Try again later, or set HF_HUB_OFFLINE=1 to use the cached files as they are.</source>
        <translation>Der Hub ist nicht erreichbar, daher ist unklar, ob %1 Folgendes enthält: %2. Versuchen Sie es später erneut oder setzen Sie HF_HUB_OFFLINE=1, um die Dateien im Cache unverändert zu verwenden.</translation>
    </message>
    <message>
        <source>%1 is not in the Hub cache, and %2 is set. Unset it, or give a model folder.</source>
        <translation>%1 ist nicht im Hub-Cache, und %2 ist gesetzt. Entfernen Sie die Variable oder geben Sie einen Modellordner an.</translation>
    </message>
    <message>
        <source>Only a part of %1 is in the Hub cache, and %2 is set. Unset it to download the rest.</source>
        <translation>Nur ein Teil von %1 ist im Hub-Cache, und %2 ist gesetzt. Entfernen Sie die Variable, um den Rest herunterzuladen.</translation>
    </message>
    <message>
        <source>%1 is not a proxy that Truestep can use. Write it as http://host:port or socks5://host:port, and percent-encode any password.</source>
        <translation>%1 ist kein Proxy, den Truestep verwenden kann. Schreiben Sie ihn als http://host:port oder socks5://host:port und ein Passwort in Prozentkodierung.</translation>
    </message>
    <message>
        <source>%1 is %2, which holds no PEM certificate. Correct it or unset it.</source>
        <translation>%1 ist %2, dort liegt aber kein PEM-Zertifikat. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>%1 of %2 is not in the Hub cache, and %3 cannot be written. Set HF_HUB_CACHE to a folder that you can write.</source>
        <translation>%1 von %2 ist nicht im Hub-Cache, und %3 ist nicht beschreibbar. Setzen Sie HF_HUB_CACHE auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is training, and will replace this model. Wait for it, or start from one of its checkpoints.</source>
        <translation>Der Lauf „%1“ trainiert und wird dieses Modell ersetzen. Warten Sie auf ihn, oder beginnen Sie mit einem seiner Checkpoints.</translation>
    </message>
    <message>
        <source>Use the best model</source>
        <translation>Bestes Modell verwenden</translation>
    </message>
    <message>
        <source>%1 is the data of the run &quot;%2&quot;, and would be deleted too. Move it first.</source>
        <translation>%1 sind die Daten des Laufs „%2“ und würden mitgelöscht. Verschieben Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The weights of the run &quot;%1&quot; are gone from its folder. Put them back, or train the run again.</source>
        <translation>Die Gewichte des Laufs „%1“ sind nicht mehr in seinem Ordner. Legen Sie sie zurück, oder trainieren Sie den Lauf neu.</translation>
    </message>
    <message>
        <source>%1 is among a run&apos;s weights, where Truestep replaces and removes files. Choose another place.</source>
        <translation>%1 liegt bei den Gewichten eines Laufs, wo Truestep Dateien ersetzt und entfernt. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Starts from the beginning, since &quot;%1&quot; has no checkpoint to go on from.</source>
        <translation>Beginnt von vorn, da „%1“ keinen Checkpoint zum Fortsetzen hat.</translation>
    </message>
    <message>
        <source>The parent has no checkpoint up to step %1, so the branch trains from the beginning.</source>
        <translation>Der Ursprungslauf hat bis Schritt %1 keinen Checkpoint, daher trainiert der Abzweig von vorn.</translation>
    </message>
    <message>
        <source>Nothing new for %1: run %2 has it all, up to step %3.</source>
        <translation>Nichts Neues für %1: Lauf %2 enthält bereits alles, bis Schritt %3.</translation>
    </message>
    <message>
        <source>Files that were added to %1 or edited there have been moved to %2.</source>
        <translation>Dateien, die in %1 hinzugefügt oder bearbeitet wurden, wurden nach %2 verschoben.</translation>
    </message>
    <message>
        <source>The adapter %1 was trained on other weights than its base model has now. Restore them, or remove %2 from the adapter to use it on these.</source>
        <translation>Der Adapter %1 wurde mit anderen Gewichten trainiert, als sein Basismodell jetzt hat. Stellen Sie sie wieder her, oder entfernen Sie %2 aus dem Adapter, um ihn mit diesen zu verwenden.</translation>
    </message>
    <message>
        <source>%1 A run goes on with the files that it began with. If you have moved one, name its new place: truestep resume %2 --train_file FILE, or --eval_file FILE.</source>
        <translation>%1 Ein Lauf wird mit den Dateien fortgesetzt, mit denen er begonnen hat. Wenn Sie eine verschoben haben, nennen Sie den neuen Ort: truestep resume %2 --train_file DATEI oder --eval_file DATEI.</translation>
    </message>
    <message>
        <source>The run log %1 is too old. Open it once with Truestep 0.3, which upgrades it.</source>
        <translation>Das Laufprotokoll %1 ist zu alt. Öffnen Sie es einmal mit Truestep 0.3, das es aktualisiert.</translation>
    </message>
    <message>
        <source>%1 is missing, so the run cannot go on. Restore it, or start a new run from its model.</source>
        <translation>%1 fehlt, daher kann der Lauf nicht fortgesetzt werden. Stellen Sie die Datei wieder her, oder starten Sie einen neuen Lauf mit seinem Modell.</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Ein Text</translation>
    </message>
    <message>
        <source>A text with the model&apos;s mask token, such as [MASK]</source>
        <translation>Ein Text mit dem Masken-Token des Modells, etwa [MASK]</translation>
    </message>
    <message>
        <source>The start of a text</source>
        <translation>Der Anfang eines Texts</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>Eine Nachricht</translation>
    </message>
    <message>
        <source>transformers has no %1 model for this task, so it could not load the result. Choose another model, or another task.</source>
        <translation>transformers hat kein %1-Modell für diese Aufgabe und könnte das Ergebnis nicht laden. Wählen Sie ein anderes Modell oder eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>LoRA dropout</source>
        <translation>LoRA-Dropout</translation>
    </message>
    <message>
        <source>The share of each adapter&apos;s inputs that is dropped in training.</source>
        <translation>Der Anteil der Eingaben jedes Adapters, der beim Training verworfen wird.</translation>
    </message>
    <message>
        <source>The weights in %1 were overwritten, and the saved model needs them. Restore them, and try again.</source>
        <translation>Die Gewichte in %1 wurden überschrieben, und das gespeicherte Modell braucht sie. Stellen Sie sie wieder her, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>--show is %1, and the last example is number %2.</source>
        <translation>--show ist %1, und das letzte Beispiel hat die Nummer %2.</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Move its system text to the start of the first user message</source>
        <translation>die Chat-Vorlage lehnt die Zeile ab (%1). Verschieben Sie ihren Systemtext an den Anfang der ersten Nutzernachricht</translation>
    </message>
    <message>
        <source>the chat template cannot write this tool call. Write it in the answer&apos;s text as the model does, or choose another model</source>
        <translation>die Chat-Vorlage kann diesen Werkzeugaufruf nicht schreiben. Schreiben Sie ihn in den Text der Antwort, wie das Modell es tut, oder wählen Sie ein anderes Modell</translation>
    </message>
    <message>
        <source>The adapter %1 names the folder %2 as its base, which is not there. Correct base_model_name_or_path in its adapter_config.json.</source>
        <translation>Der Adapter %1 nennt den Ordner %2 als seine Basis, doch den gibt es nicht. Korrigieren Sie base_model_name_or_path in seiner adapter_config.json.</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect while lora_rank is 0.</source>
        <translation>%1 ist gesetzt, hat aber keine Wirkung, solange lora_rank 0 ist.</translation>
    </message>
    <message>
        <source>The model has no head for this task that transformers loads, so a new one starts from random weights. It needs much more text than a trained one.</source>
        <translation>Das Modell hat für diese Aufgabe keinen Kopf, den transformers lädt, daher beginnt ein neuer mit zufälligen Gewichten. Er braucht viel mehr Text als ein trainierter.</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>Automatisch gewählt:</translation>
    </message>
    <message>
        <source>model is not set. These suit the data and this machine:%1</source>
        <translation>model ist nicht gesetzt. Diese passen zu den Daten und diesem Rechner:%1</translation>
    </message>
    <message>
        <source>For %1, in English:</source>
        <translation>Für %1, auf Englisch:</translation>
    </message>
    <message>
        <source>For %1, in any language:</source>
        <translation>Für %1, in jeder Sprache:</translation>
    </message>
    <message>
        <source>For the next run:%1</source>
        <translation>Für den nächsten Lauf:%1</translation>
    </message>
    <message>
        <source>Against &quot;%1&quot;, with 95% paired bootstrap intervals:</source>
        <translation>Gegenüber „%1“, mit gepaarten 95%-Bootstrap-Intervallen:</translation>
    </message>
    <message>
        <source>--minutes is &quot;%1&quot;. Give a number above 0.</source>
        <translation>--minutes ist „%1“. Geben Sie eine Zahl über 0 an.</translation>
    </message>
    <message>
        <source>class_weights has &quot;%1&quot;. Write none, balanced, or classes with weights above 0, as in fraud: 10, other: 1.</source>
        <translation>class_weights enthält „%1“. Schreiben Sie none, balanced oder Klassen mit Gewichten über 0, etwa fraud: 10, other: 1.</translation>
    </message>
    <message>
        <source>class_weights names &quot;%1&quot;, which is not a class. Choose among: %2.</source>
        <translation>class_weights nennt „%1“, was keine Klasse ist. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>eval_rows lists every row, which leaves none to train on.</source>
        <translation>eval_rows nennt jede Zeile, sodass keine zum Trainieren bleibt.</translation>
    </message>
    <message>
        <source>%2 names line %1, where no training example starts. Take it off the list.</source>
        <translation>%2 nennt Zeile %1, in der kein Trainingsbeispiel beginnt. Nehmen Sie sie von der Liste.</translation>
    </message>
    <message>
        <source>The file has a tag for each word.</source>
        <translation>Die Datei hat ein Tag für jedes Wort.</translation>
    </message>
    <message>
        <source>The file has prompts with answers.</source>
        <translation>Die Datei hat Prompts mit Antworten.</translation>
    </message>
    <message>
        <source>The file has text and no labels.</source>
        <translation>Die Datei hat Text und keine Labels.</translation>
    </message>
    <message>
        <source>Each text has a list of classes.</source>
        <translation>Jeder Text hat eine Liste von Klassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds many different numbers.</source>
        <translation>Die Spalte „%1“ enthält viele verschiedene Zahlen.</translation>
    </message>
    <message>
        <source>No column points to another task.</source>
        <translation>Keine Spalte deutet auf eine andere Aufgabe.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds classes.</source>
        <translation>Die Spalte „%1“ enthält Klassen.</translation>
    </message>
    <message>
        <source>%1 is the file that is being read. Choose another name.</source>
        <translation>%1 ist die Datei, die gelesen wird. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2. Blank ones, with no prediction: %3.</source>
        <translation>%1 geschrieben. Zeilen: %2. Leere, ohne Vorhersage: %3.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2.</source>
        <translation>%1 geschrieben. Zeilen: %2.</translation>
    </message>
    <message>
        <source>The answers do not match the rows of %1 one to one. Predict without --output.</source>
        <translation>Die Antworten passen nicht eins zu eins zu den Zeilen von %1. Sagen Sie ohne --output vorher.</translation>
    </message>
    <message>
        <source>A corrected copy needs one training file with one label column. Export the list instead, and correct the files by hand.</source>
        <translation>Eine korrigierte Kopie braucht eine Trainingsdatei mit einer Labelspalte. Exportieren Sie stattdessen die Liste und korrigieren Sie die Dateien von Hand.</translation>
    </message>
    <message>
        <source>%1 is not a kind of table that Truestep writes. End its name in .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>%1 ist keine Tabellenart, die Truestep schreibt. Der Name muss auf .csv, .tsv, .xlsx oder .jsonl enden.</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 rows. Write a .csv file instead.</source>
        <translation>Ein Tabellenblatt fasst höchstens %1 Zeilen. Schreiben Sie stattdessen eine .csv-Datei.</translation>
    </message>
    <message>
        <source>Row %1 has a cell of more than %2 characters, which a worksheet cannot hold. Write a .csv file instead.</source>
        <translation>Zeile %1 hat eine Zelle mit mehr als %2 Zeichen, die ein Tabellenblatt nicht fasst. Schreiben Sie stattdessen eine .csv-Datei.</translation>
    </message>
    <message>
        <source>A tenth of the run, so that the first steps do no harm.</source>
        <translation>Ein Zehntel des Laufs, damit die ersten Schritte nicht schaden.</translation>
    </message>
    <message>
        <source>It gives %1 steps an epoch.</source>
        <translation>Das ergibt %1 Schritte pro Epoche.</translation>
    </message>
    <message>
        <source>For %1 examples. Fewer examples need more passes.</source>
        <translation>Für %1 Beispiele. Weniger Beispiele brauchen mehr Durchgänge.</translation>
    </message>
    <message>
        <source>For a model of width %1. Wider models need lower rates.</source>
        <translation>Für ein Modell der Breite %1. Breitere Modelle brauchen niedrigere Raten.</translation>
    </message>
    <message>
        <source>For random weights of width %1.</source>
        <translation>Für zufällige Gewichte der Breite %1.</translation>
    </message>
    <message>
        <source>For adapters on a model of width %1, which need more than its own weights.</source>
        <translation>Für Adapter auf einem Modell der Breite %1, die mehr brauchen als dessen eigene Gewichte.</translation>
    </message>
    <message>
        <source>Random weights give nothing to fit it to.</source>
        <translation>An zufällige Gewichte lässt er sich nicht anpassen.</translation>
    </message>
    <message>
        <source>There are too many classes to fit it quickly.</source>
        <translation>Es gibt zu viele Klassen, um ihn schnell anzupassen.</translation>
    </message>
    <message>
        <source>Training starts from what the frozen model can already do.</source>
        <translation>Das Training beginnt bei dem, was das eingefrorene Modell schon kann.</translation>
    </message>
    <message>
        <source>It limits the harm of wrong labels.</source>
        <translation>Das begrenzt den Schaden falscher Labels.</translation>
    </message>
    <message>
        <source>One class is far more common than the others.</source>
        <translation>Eine Klasse ist weit häufiger als die anderen.</translation>
    </message>
    <message>
        <source>Five evaluations to pick the best model from.</source>
        <translation>Fünf Auswertungen, aus denen das beste Modell gewählt wird.</translation>
    </message>
    <message>
        <source>Once an epoch.</source>
        <translation>Einmal pro Epoche.</translation>
    </message>
    <message>
        <source>It counts rare classes as much as common ones.</source>
        <translation>Seltene Klassen zählen so viel wie häufige.</translation>
    </message>
    <message>
        <source>It counts whole entities.</source>
        <translation>Sie zählt ganze Entitäten.</translation>
    </message>
    <message>
        <source>It counts each class of each text.</source>
        <translation>Sie zählt jede Klasse jedes Texts.</translation>
    </message>
    <message>
        <source>It varies least by chance.</source>
        <translation>Sie schwankt am wenigsten durch Zufall.</translation>
    </message>
    <message>
        <source>Stopping early needs evaluations. Give an eval_file, or raise eval_fraction.</source>
        <translation>Frühes Stoppen braucht Auswertungen. Geben Sie ein eval_file an oder erhöhen Sie eval_fraction.</translation>
    </message>
    <message>
        <source>Scoring, micro-batch %1 of %2</source>
        <translation>Bewertung, Mikrobatch %1 von %2</translation>
    </message>
    <message>
        <source>Training all weights of a model this large takes about %1 of memory. LoRA usually does as well on a small data set, in a fraction of it.</source>
        <translation>Alle Gewichte eines so großen Modells zu trainieren braucht etwa %1 Speicher. LoRA ist auf kleinen Datensätzen meist ebenso gut, mit einem Bruchteil davon.</translation>
    </message>
    <message>
        <source>the quickest</source>
        <translation>das schnellste</translation>
    </message>
    <message>
        <source>larger, and often better</source>
        <translation>größer und oft besser</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>The model&apos;s trained head (%1) does not fit this task and these labels, so a new one takes its place.</source>
        <translation>Der trainierte Kopf des Modells (%1) passt nicht zu dieser Aufgabe und diesen Labels, daher ersetzt ihn ein neuer.</translation>
    </message>
    <message>
        <source>The classes are imbalanced: %1 of %2 training examples are &quot;%3&quot;. Accuracy would flatter the model, so its score is macro F1.</source>
        <translation>Die Klassen sind unausgewogen: %1 von %2 Trainingsbeispielen sind „%3“. Die Genauigkeit würde dem Modell schmeicheln, daher gilt Makro-F1.</translation>
    </message>
    <message>
        <source>Scoring the model</source>
        <translation>Das Modell wird bewertet</translation>
    </message>
    <message>
        <source>No sample answers were generated. %1</source>
        <translation>Es wurden keine Beispielantworten erzeugt. %1</translation>
    </message>
    <message>
        <source>The test file was not scored. %1</source>
        <translation>Die Testdatei wurde nicht bewertet. %1</translation>
    </message>
    <message>
        <source>Standard: chosen for the model and the data</source>
        <translation>Standard: passend zu Modell und Daten gewählt</translation>
    </message>
    <message>
        <source>Trainer&apos;s defaults</source>
        <translation>Vorgaben von Trainer</translation>
    </message>
    <message>
        <source>eval_rows and eval_file both say what to evaluate on. Clear one.</source>
        <translation>eval_rows und eval_file sagen beide, worauf ausgewertet wird. Leeren Sie eines.</translation>
    </message>
    <message>
        <source>class_weights and label_smoothing_factor need one class for each text. Set them to auto, or turn multi_label off.</source>
        <translation>class_weights und label_smoothing_factor brauchen eine Klasse pro Text. Setzen Sie sie auf auto oder schalten Sie multi_label aus.</translation>
    </message>
    <message>
        <source>%2 has &quot;%1&quot;. List lines, as in 17, 214. Write 2:214 for one in the second file.</source>
        <translation>%2 enthält „%1“. Nennen Sie Zeilen, etwa 17, 214. Schreiben Sie 2:214 für eine in der zweiten Datei.</translation>
    </message>
    <message>
        <source>What the model learns to do. auto tells it from the file&apos;s columns.</source>
        <translation>Was das Modell lernt. auto erkennt es an den Spalten der Datei.</translation>
    </message>
    <message>
        <source>From every class</source>
        <translation>Aus jeder Klasse</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>Zurückgehaltene Beispiele</translation>
    </message>
    <message>
        <source>stratified holds out the same share of each class, and at least one row of each that has two.</source>
        <translation>stratified hält von jeder Klasse denselben Anteil zurück, und mindestens eine Zeile von jeder, die zwei hat.</translation>
    </message>
    <message>
        <source>Held-out lines</source>
        <translation>Zurückgehaltene Zeilen</translation>
    </message>
    <message>
        <source>Lines of the training file to hold out, such as 17, 214, in place of a share.</source>
        <translation>Zeilen der Trainingsdatei, die statt eines Anteils zurückgehalten werden, etwa 17, 214.</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>Labelled examples that the run&apos;s model is scored on once, at the end. They play no part in choosing it.</source>
        <translation>Beispiele mit Labels, auf denen das Modell des Laufs einmal am Ende bewertet wird. Für seine Auswahl spielen sie keine Rolle.</translation>
    </message>
    <message>
        <source>Fitted to the data</source>
        <translation>An die Daten angepasst</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>New head</source>
        <translation>Neuer Kopf</translation>
    </message>
    <message>
        <source>How a new head for classes, tags or a number starts. fitted trains it on the frozen model before the first step.</source>
        <translation>Wie ein neuer Kopf für Klassen, Tags oder eine Zahl beginnt. fitted trainiert ihn vor dem ersten Schritt auf dem eingefrorenen Modell.</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Label-Glättung</translation>
    </message>
    <message>
        <source>The share of each label that training spreads over all classes.</source>
        <translation>Der Anteil jedes Labels, den das Training auf alle Klassen verteilt.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Klassengewichte</translation>
    </message>
    <message>
        <source>How much each class counts in training: none, balanced (each class as much as any other), or a list such as fraud: 10, other: 1.</source>
        <translation>Wie viel jede Klasse im Training zählt: none, balanced (jede Klasse gleich viel) oder eine Liste wie fraud: 10, other: 1.</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>Beispielantworten</translation>
    </message>
    <message>
        <source>At the end, the model answers this many evaluation prompts, before and after training, and the answers are scored.</source>
        <translation>Am Ende beantwortet das Modell vor und nach dem Training so viele Prompts der Auswertung, und die Antworten werden bewertet.</translation>
    </message>
    <message>
        <source>Only a run that Truestep has finished and evaluated can be improved.</source>
        <translation>Nur ein Lauf, den Truestep beendet und ausgewertet hat, lässt sich verbessern.</translation>
    </message>
    <message>
        <source>Trial %1, with %2 s left. The best so far is &quot;%3&quot;.</source>
        <translation>Versuch %1, noch %2 s. Bisher am besten ist „%3“.</translation>
    </message>
    <message>
        <source>%1 has changed since the run trained. Restore it, or train again.</source>
        <translation>%1 hat sich seit dem Training geändert. Stellen Sie die Datei wieder her oder trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has several rows on one line, and not all were used, so they cannot be told apart. Save it as JSON Lines, and train again.</source>
        <translation>%1 hat mehrere Einträge in einer Zeile, und nicht alle wurden verwendet, daher lassen sie sich nicht unterscheiden. Speichern Sie als JSON Lines und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Labels can be checked only where each text has one class or one number.</source>
        <translation>Labels lassen sich nur prüfen, wenn jeder Text eine Klasse oder eine Zahl hat.</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>Labels werden geprüft</translation>
    </message>
    <message>
        <source>The run overfitted after step %1, so the model of step %2 was kept. A shorter run may do better.</source>
        <translation>Der Lauf hat sich nach Schritt %1 überangepasst, daher wurde das Modell von Schritt %2 behalten. Ein kürzerer Lauf kann besser sein.</translation>
    </message>
    <message>
        <source>The model has overfitted: it was better at step %1 than at its end.</source>
        <translation>Das Modell ist überangepasst: Bei Schritt %1 war es besser als am Ende.</translation>
    </message>
    <message>
        <source>The model was still improving when the run ended.</source>
        <translation>Das Modell wurde noch besser, als der Lauf endete.</translation>
    </message>
    <message>
        <source>The model is not clearly better than always answering with the commonest class. It may need more examples, or other settings.</source>
        <translation>Das Modell ist nicht klar besser, als immer mit der häufigsten Klasse zu antworten. Es braucht vielleicht mehr Beispiele oder andere Einstellungen.</translation>
    </message>
    <message>
        <source>Training did not improve on the model that it started from. More examples, or corrected labels, are the likeliest help.</source>
        <translation>Das Training hat das Ausgangsmodell nicht verbessert. Am ehesten helfen mehr Beispiele oder korrigierte Labels.</translation>
    </message>
    <message>
        <source>The model never predicts these classes: %1. More examples of them would help most.</source>
        <translation>Das Modell sagt diese Klassen nie vorher: %1. Am meisten helfen mehr Beispiele dafür.</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Exakte Übereinstimmung</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Fitting the head to the frozen model</source>
        <translation>Der Kopf wird an das eingefrorene Modell angepasst</translation>
    </message>
    <message>
        <source>The model&apos;s outputs are not finite before any step. Check its weights, or set precision to fp32.</source>
        <translation>Die Ausgaben des Modells sind schon vor dem ersten Schritt nicht endlich. Prüfen Sie seine Gewichte oder setzen Sie precision auf fp32.</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>%1 bewertet</translation>
    </message>
    <message>
        <source>Wrote %1, without the rows that cannot be read: %2.</source>
        <translation>%1 geschrieben, ohne die nicht lesbaren Zeilen: %2.</translation>
    </message>
    <message>
        <source>In a run this long, tags are learnt better from it.</source>
        <translation>In einem so langen Lauf werden Tags damit besser gelernt.</translation>
    </message>
    <message>
        <source>Rows checked: %1. Suspect: %2.</source>
        <translation>Geprüfte Zeilen: %1. Verdächtig: %2.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename the column that is meant, or name it with --%3.</source>
        <translation>%1 hat keine Spalte „%2“, auf der der Lauf trainiert wurde. Benennen Sie die gemeinte Spalte um oder nennen Sie sie mit --%3.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, so &quot;%3&quot; was read.</source>
        <translation>%1 hat keine Spalte „%2“, daher wurde „%3“ gelesen.</translation>
    </message>
    <message>
        <source>Rows that the run also trained on, which flatters the score: %1.</source>
        <translation>Zeilen, auf denen der Lauf auch trainiert hat, was den Wert schönt: %1.</translation>
    </message>
    <message>
        <source>Test examples that are also trained on, which flatters their score: %1.</source>
        <translation>Testbeispiele, auf denen auch trainiert wird, was ihren Wert schönt: %1.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; looks like a list of classes, but counts as a class of its own.</source>
        <translation>Das Label „%1“ sieht aus wie eine Liste von Klassen, zählt aber als eigene Klasse.</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>With commas between them</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Neue Tags</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Name, tags and note</source>
        <translation>Name, Tags und Notiz</translation>
    </message>
</context>
<context>
    <name>PreflightText</name>
    <message>
        <source>Takes about %1, and %2 of memory on each device.</source>
        <translation>Dauert etwa %1 und braucht %2 Speicher pro Gerät.</translation>
    </message>
    <message>
        <source>Takes about %1, and %2 of memory.</source>
        <translation>Dauert etwa %1 und braucht %2 Speicher.</translation>
    </message>
    <message>
        <source>Tokens an example: median %1, 99% within %2, longest %3.</source>
        <translation>Tokens pro Beispiel: Median %1, 99 % bis %2, höchstens %3.</translation>
    </message>
    <message>
        <source>evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>Tokens: %1</translation>
    </message>
    <message>
        <source>cut off: %1</source>
        <translation>abgeschnitten: %1</translation>
    </message>
    <message>
        <source>targets: %1</source>
        <translation>Ziele: %1</translation>
    </message>
    <message>
        <source>label: %1</source>
        <translation>Label: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Supported: %1, %2 million weights</source>
        <translation>Unterstützt: %1, %2 Mio. Gewichte</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 million weights, roughly %2 to train; %3</source>
        <translation>%1 Millionen Gewichte, etwa %2 Training; %3</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Check labels</source>
        <translation>Labels prüfen</translation>
    </message>
    <message>
        <source>Improve this run…</source>
        <translation>Lauf verbessern…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Classes, the weakest first</source>
        <translation>Klassen, die schwächste zuerst</translation>
    </message>
    <message>
        <source>Most confused</source>
        <translation>Am häufigsten verwechselt</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellenwerte</translation>
    </message>
    <message>
        <source>Setting unsure rows aside</source>
        <translation>Ohne unsichere Zeilen</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>Beispielantworten</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>Bewertet auf</translation>
    </message>
    <message>
        <source>Label a file…</source>
        <translation>Datei labeln…</translation>
    </message>
    <message>
        <source>Score a file…</source>
        <translation>Auf Datei bewerten…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Evaluation rows</source>
        <translation>Auswertungszeilen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Set up a run with the fix</source>
        <translation>Lauf mit Abhilfe einrichten</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>Datei mit Labels wählen</translation>
    </message>
    <message>
        <source>Save the labelled copy</source>
        <translation>Die Kopie mit Labels speichern</translation>
    </message>
    <message>
        <source>Choose a file to label</source>
        <translation>Datei zum Labeln wählen</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Id</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>Größe (MB)</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Saves a checkpoint and frees the devices. Resume goes on exactly from there.</source>
        <translation>Speichert einen Checkpoint und gibt die Geräte frei. Fortsetzen macht genau dort weiter.</translation>
    </message>
    <message>
        <source>Ends the run and keeps the weights as they are.</source>
        <translation>Beendet den Lauf und behält die Gewichte, wie sie sind.</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>Beispiele bisher</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>Tokens bisher</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Measure time and memory</source>
        <translation>Zeit und Speicher messen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Queue %1 runs</source>
        <translation>%1 Läufe einreihen</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>Automatisch gewählt:</translation>
    </message>
    <message>
        <source>Suggested models</source>
        <translation>Vorgeschlagene Modelle</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>These runs were evaluated on different data, so their metrics do not compare: %1.</source>
        <translation>Diese Läufe wurden an verschiedenen Daten ausgewertet, ihre Metriken sind daher nicht vergleichbar: %1.</translation>
    </message>
    <message>
        <source>From &quot;%2&quot; to &quot;%1&quot;, on the same evaluation rows, with 95% paired bootstrap intervals:</source>
        <translation>Von „%2“ zu „%1“, an denselben Auswertungszeilen, mit gepaarten 95-%-Bootstrap-Intervallen:</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), a clear difference.</source>
        <translation>%1: %2 (%3 bis %4), ein klarer Unterschied.</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), which may be chance.</source>
        <translation>%1: %2 (%3 bis %4), was Zufall sein kann.</translation>
    </message>
    <message>
        <source>%1, trained with Truestep for %2 steps on %3 examples.</source>
        <translation>%1, mit Truestep %2 Schritte lang an %3 Beispielen trainiert.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>Vom Standard abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Evaluation loss</source>
        <translation>Auswertungsverlust</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>%1: %2% of %3</source>
        <translation>%1: %2 % von %3</translation>
    </message>
    <message>
        <source>Pausing, and saving a checkpoint</source>
        <translation>Wird pausiert, Checkpoint wird gespeichert</translation>
    </message>
    <message>
        <source>Stopping, and saving the weights</source>
        <translation>Wird gestoppt, Gewichte werden gespeichert</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importiert aus %1</translation>
    </message>
    <message>
        <source>Waiting for the runs before it</source>
        <translation>Wartet auf die Läufe davor</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>evaluating, micro-batch %1 of %2</source>
        <translation>Auswertung, Mikro-Batch %1 von %2</translation>
    </message>
    <message>
        <source>micro-batch %1 of %2</source>
        <translation>Mikro-Batch %1 von %2</translation>
    </message>
    <message>
        <source>ended early, for want of a new best</source>
        <translation>vorzeitig beendet, mangels neuem Bestwert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Model kept</source>
        <translation>Behaltenes Modell</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>Beste Auswertung</translation>
    </message>
    <message>
        <source>Step %1, by %2</source>
        <translation>Schritt %1, nach %2</translation>
    </message>
    <message>
        <source>Last training loss</source>
        <translation>Letzter Trainingsverlust</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>Beispiele bisher</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>Tokens bisher</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Tokens/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Model folder</source>
        <translation>Modellordner</translation>
    </message>
    <message>
        <source>Unknown settings</source>
        <translation>Unbekannte Einstellungen</translation>
    </message>
    <message>
        <source>Model weights</source>
        <translation>Modellgewichte</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>nicht ausgewertet</translation>
    </message>
    <message>
        <source>Checkpoints take about %1 that can be freed. Models and the best weights stay, and unfinished runs can still resume. A branch of a finished run would start from the beginning.</source>
        <translation>Checkpoints belegen etwa %1, die sich freigeben lassen. Modelle und die besten Gewichte bleiben, und unfertige Läufe lassen sich weiter fortsetzen. Ein Abzweig eines fertigen Laufs begänne dann von vorn.</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; (%2) to &quot;%3&quot; (%4), on %5, with 95% paired bootstrap intervals:</source>
        <translation>Von „%1“ (%2) zu „%3“ (%4), auf %5, mit gepaarten 95%-Bootstrap-Intervallen:</translation>
    </message>
    <message>
        <source>%1 on the test file</source>
        <translation>%1 auf der Testdatei</translation>
    </message>
    <message>
        <source>%1 at step %2 (at the start: %3)</source>
        <translation>%1 bei Schritt %2 (zu Beginn: %3)</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>The trained model is in %1</source>
        <translation>Das trainierte Modell liegt in %1</translation>
    </message>
    <message>
        <source>The model of step %1 is in %2</source>
        <translation>Das Modell von Schritt %1 liegt in %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>At cursor</source>
        <translation>Am Zeiger</translation>
    </message>
</context>
<context>
    <name>SettingField</name>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation>Mehr Einstellungen</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Einstellungen</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>The step&apos;s examples</source>
        <translation>Die Beispiele des Schritts</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>Das gewählte Beispiel</translation>
    </message>
    <message>
        <source>Branch without these rows…</source>
        <translation>Ohne diese Zeilen abzweigen…</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Abzweigen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Der Schritt davor</translation>
    </message>
    <message>
        <source>The step after</source>
        <translation>Der Schritt danach</translation>
    </message>
    <message>
        <source>Fills in the form to go on from before this step, with any setting that you change.</source>
        <translation>Füllt das Formular, um vor diesem Schritt fortzusetzen, mit allen Einstellungen, die Sie ändern.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>nicht endlich</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>A branch goes on from the checkpoint of step %1.</source>
        <translation>Ein Zweig setzt beim Checkpoint von Schritt %1 fort.</translation>
    </message>
    <message>
        <source>There is no checkpoint before this step, so a branch starts from the beginning.</source>
        <translation>Vor diesem Schritt gibt es keinen Checkpoint, ein Zweig beginnt also von vorn.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Tabellenzeile</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 runs compared</source>
        <translation>%1 Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 bei Schritt %2</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>last training loss: %1</source>
        <translation>letzter Trainingsverlust: %1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Untrainiert</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The last evaluations</source>
        <translation>Die letzten Auswertungen</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Steps and batches</source>
        <translation>Schritte und Batches</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>Vom Standard abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>Unterschiedliche Einstellungen</translation>
    </message>
    <message>
        <source>%1 examples of %2 (XXH3 %3)</source>
        <translation>%1 Beispiele aus %2 (XXH3 %3)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>Auswertungsdaten</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Data, model and hardware</source>
        <translation>Daten, Modell und Hardware</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>The hardest evaluation examples of %1</source>
        <translation>Die schwersten Auswertungsbeispiele von %1</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Zum Wiederholen</translation>
    </message>
</context>
<context>
    <name>SuspectsView</name>
    <message>
        <source>Suspect labels</source>
        <translation>Verdächtige Labels</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>Das gewählte Beispiel</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save and train again…</source>
        <translation>Speichern und neu trainieren…</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>Neues Label</translation>
    </message>
    <message>
        <source>Change to… (C)</source>
        <translation>Ändern in… (C)</translation>
    </message>
    <message>
        <source>Saves a corrected copy, and trains on it with the same settings and held-out rows.</source>
        <translation>Speichert eine korrigierte Kopie und trainiert darauf mit denselben Einstellungen und zurückgehaltenen Zeilen.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Annehmen (A)</translation>
    </message>
    <message>
        <source>Keep (K)</source>
        <translation>Behalten (K)</translation>
    </message>
    <message>
        <source>Drop (D)</source>
        <translation>Verwerfen (D)</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>Labels werden geprüft…</translation>
    </message>
    <message>
        <source>Suspect: %1 of %2 rows, the likeliest first. Corrected: %3. Your file is never changed.</source>
        <translation>Verdächtig: %1 von %2 Zeilen, die wahrscheinlichste zuerst. Korrigiert: %3. Ihre Datei wird nie geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one label of this run.</source>
        <translation>„%1“ ist kein eindeutiges Label dieses Laufs.</translation>
    </message>
    <message>
        <source>Save the corrected copy</source>
        <translation>Die korrigierte Kopie speichern</translation>
    </message>
</context>
<context>
    <name>TrainingSession</name>
    <message>
        <source>To go on: truestep resume %1</source>
        <translation>Zum Fortsetzen: truestep resume %1</translation>
    </message>
    <message>
        <source>Step %1: evaluation loss %2</source>
        <translation>Schritt %1: Auswertungsverlust %2</translation>
    </message>
    <message>
        <source>Pausing. Press Ctrl-C again to end at once, without a checkpoint.</source>
        <translation>Wird pausiert. Drücken Sie erneut Strg-C, um sofort und ohne Checkpoint zu enden.</translation>
    </message>
    <message>
        <source>%1 left · loss %2 · %3 · %4 tokens/s</source>
        <translation>noch %1 · Verlust %2 · %3 · %4 Tokens/s</translation>
    </message>
</context>
<context>
    <name>TryView</name>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Nach dem Training</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Vor dem Training</translation>
    </message>
    <message>
        <source>Type below, and the answer appears here.</source>
        <translation>Tippen Sie unten, und die Antwort erscheint hier.</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>Text zum Ausprobieren</translation>
    </message>
    <message>
        <source>The second text</source>
        <translation>Der zweite Text</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The answer repeats itself, and was cut off.</source>
        <translation>Die Antwort wiederholt sich und wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>Wiederholungsstrafe</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>%1 is %2 on %3 evaluation rows.</source>
        <translation>%1: %2 auf %3 Auswertungszeilen.</translation>
    </message>
    <message>
        <source>%1 is %2 on the %3 rows of %4.</source>
        <translation>%1: %2 auf den %3 Zeilen von %4.</translation>
    </message>
    <message>
        <source>The 95% interval is %1 to %2.</source>
        <translation>Das 95%-Intervall reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>Always answering with the commonest class gives %1.</source>
        <translation>Immer mit der häufigsten Klasse zu antworten ergibt %1.</translation>
    </message>
    <message>
        <source>The frozen model with a fitted head gives %1.</source>
        <translation>Das eingefrorene Modell mit angepasstem Kopf ergibt %1.</translation>
    </message>
    <message>
        <source>Before training it was %1.</source>
        <translation>Vor dem Training lag der Wert bei %1.</translation>
    </message>
    <message>
        <source>On %1 sample prompts, ROUGE-L went from %2 to %3, and exact matches from %4 to %5.</source>
        <translation>Auf %1 Beispielprompts ging ROUGE-L von %2 auf %3 und die exakte Übereinstimmung von %4 auf %5.</translation>
    </message>
    <message>
        <source>This model has not been evaluated. Score it on a labelled file to see how good it is.</source>
        <translation>Dieses Modell wurde nicht ausgewertet. Bewerten Sie es auf einer Datei mit Labels, um zu sehen, wie gut es ist.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Predicted as</source>
        <translation>Vorhergesagt als</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>Mindestwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Rows kept</source>
        <translation>Behaltene Zeilen</translation>
    </message>
    <message>
        <source>Their accuracy</source>
        <translation>Deren Genauigkeit</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Tabellenzeile</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Vor dem Training</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Nach dem Training</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>automatic settings</source>
        <translation>automatische Einstellungen</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Früh gestoppt</translation>
    </message>
    <message>
        <source>No other run fits in that time. This one took %1.</source>
        <translation>In diese Zeit passt kein weiterer Lauf. Dieser dauerte %1.</translation>
    </message>
    <message>
        <source>No trial beat &quot;%1&quot;. More examples, or corrected labels, are the likeliest help.</source>
        <translation>Kein Versuch war besser als „%1“. Am ehesten helfen mehr Beispiele oder korrigierte Labels.</translation>
    </message>
    <message>
        <source>The winner is &quot;%1&quot;: %2 %3, against %4.</source>
        <translation>Am besten ist „%1“: %2 %3, gegenüber %4.</translation>
    </message>
    <message>
        <source>It was picked on the evaluation rows, which flatters it. A test file gives a fair score.</source>
        <translation>Er wurde auf den Auswertungszeilen gewählt, was ihm schmeichelt. Eine Testdatei gibt einen fairen Wert.</translation>
    </message>
</context>
<context>
    <name>truestep::ChartGrid</name>
    <message>
        <source>Curves appear here with the first step.</source>
        <translation>Die Kurven erscheinen hier mit dem ersten Schritt.</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Diagramm speichern</translation>
    </message>
</context>
<context>
    <name>truestep::CompareView</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Select two runs to compare them on the same evaluation rows.</source>
        <translation>Wählen Sie zwei Läufe, um sie an denselben Auswertungszeilen zu vergleichen.</translation>
    </message>
    <message>
        <source>Showing the newest %1 of the selected runs</source>
        <translation>Gezeigt werden die neuesten %1 der gewählten Läufe</translation>
    </message>
    <message>
        <source>Their evaluations do not compare: see Differences</source>
        <translation>Ihre Auswertungen sind nicht vergleichbar: siehe Unterschiede</translation>
    </message>
    <message>
        <source>Compare on a file…</source>
        <translation>Auf Datei vergleichen…</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>Datei mit Labels wählen</translation>
    </message>
</context>
<context>
    <name>truestep::ImportButton</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>A log file…</source>
        <translation>Eine Protokolldatei…</translation>
    </message>
    <message>
        <source>Logs of Trainer, TensorBoard or Lightning (*.json *tfevents* *.csv)</source>
        <translation>Protokolle von Trainer, TensorBoard oder Lightning (*.json *tfevents* *.csv)</translation>
    </message>
    <message>
        <source>A folder of logs…</source>
        <translation>Einen Ordner mit Protokollen…</translation>
    </message>
    <message>
        <source>Follow a folder live…</source>
        <translation>Einem Ordner live folgen…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Folgt %1</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>%1 nicht mehr folgen</translation>
    </message>
</context>
<context>
    <name>truestep::LivePage</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Nothing is training</source>
        <translation>Nichts trainiert gerade</translation>
    </message>
    <message>
        <source>Start a run, and its curves appear here as it trains.</source>
        <translation>Starten Sie einen Lauf, und seine Kurven erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>truestep::QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Start earlier</source>
        <translation>Früher starten</translation>
    </message>
    <message>
        <source>Start later</source>
        <translation>Später starten</translation>
    </message>
    <message>
        <source>Pauses the run. Resume queues it again.</source>
        <translation>Pausiert den Lauf. Fortsetzen reiht ihn wieder ein.</translation>
    </message>
</context>
<context>
    <name>truestep::RunsPage</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>‹ Runs</source>
        <translation>‹ Läufe</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Every run that you start or import is kept here, with its curves and settings.</source>
        <translation>Jeder Lauf, den Sie starten oder importieren, bleibt hier, mit Kurven und Einstellungen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Words, or tests such as seed=1</source>
        <translation>Wörter oder Tests wie seed=1</translation>
    </message>
    <message>
        <source>Finds words in names, models, states, tags and notes. Any setting or metric can be tested, as in learning_rate&gt;1e-4 eval/loss&lt;0.5.</source>
        <translation>Findet Wörter in Namen, Modellen, Zuständen, Tags und Notizen. Jede Einstellung und Metrik lässt sich testen, etwa learning_rate&gt;1e-4 eval/loss&lt;0.5.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Name, tags and note…</source>
        <translation>Name, Tags und Notiz…</translation>
    </message>
    <message>
        <source>Clone into the form</source>
        <translation>Ins Formular kopieren</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message>
        <source>This removes the log, the model and the checkpoints of %1. It cannot be undone.</source>
        <translation>Das entfernt Protokoll, Modell und Checkpoints von %1. Es lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>What all runs take on disk. Click to free the checkpoints that they can do without.</source>
        <translation>Was alle Läufe belegen. Klicken Sie, um entbehrliche Checkpoints freizugeben.</translation>
    </message>
    <message>
        <source>Free checkpoints…</source>
        <translation>Checkpoints freigeben…</translation>
    </message>
    <message>
        <source>%1 on disk…</source>
        <translation>%1 belegt…</translation>
    </message>
    <message>
        <source>No checkpoints can be freed. To free more space, delete runs.</source>
        <translation>Es lassen sich keine Checkpoints freigeben. Für mehr Platz löschen Sie Läufe.</translation>
    </message>
    <message>
        <source>Free checkpoints</source>
        <translation>Checkpoints freigeben</translation>
    </message>
</context>
<context>
    <name>truestep::RunsTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
</context>
<context>
    <name>truestep::SettingField</name>
    <message>
        <source>Data (%1)</source>
        <translation>Daten (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>truestep::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>A Hub id, such as distilbert/distilbert-base-uncased</source>
        <translation>Hub-ID, etwa distilbert/distilgpt2</translation>
    </message>
    <message>
        <source>Drop a file here: CSV, Excel, JSON, Parquet, CoNLL or text</source>
        <translation>Datei hier ablegen: CSV, Excel, JSON, Parquet, CoNLL, Text</translation>
    </message>
    <message>
        <source>Held out of the training file</source>
        <translation>Aus der Trainingsdatei zurückgehalten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml *.json)</source>
        <translation>Einstellungen (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml)</source>
        <translation>Einstellungen (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>Beispiel starten</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Watch a small model learn to sort support tickets. It takes seconds and needs no network.</source>
        <translation>Sehen Sie zu, wie ein kleines Modell lernt, Support-Anfragen zu sortieren. Das dauert Sekunden und braucht kein Netz.</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>your run</source>
        <translation>Ihr Lauf</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Nicht nutzbar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The data has not been checked. Start does that first.</source>
        <translation>Die Daten sind nicht geprüft. Starten holt das zuerst nach.</translation>
    </message>
    <message>
        <source>Arguments loaded</source>
        <translation>Argumente geladen</translation>
    </message>
    <message>
        <source>These have no counterpart in Truestep, and were left out:</source>
        <translation>Diese haben in Truestep kein Gegenstück und wurden ausgelassen:</translation>
    </message>
    <message>
        <source>Arguments that were left out</source>
        <translation>Ausgelassene Argumente</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Choose a training file, and Truestep suggests models for it.</source>
        <translation>Wählen Sie eine Trainingsdatei, und Truestep schlägt Modelle dafür vor.</translation>
    </message>
    <message>
        <source>Choose a model to see the rest.</source>
        <translation>Wählen Sie ein Modell, um den Rest zu sehen.</translation>
    </message>
</context>
</TS>
