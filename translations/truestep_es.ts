<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnswerText</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln ejemplo</numerusform>
            <numerusform>%Ln ejemplos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 pipeline of %Ln device(s)</source>
        <translation>
            <numerusform>1 pipeline de %Ln dispositivo</numerusform>
            <numerusform>1 pipeline de %Ln dispositivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln dispositivo</numerusform>
            <numerusform>%Ln dispositivos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a step, on %2.</source>
        <translation>%1 por paso, en %2.</translation>
    </message>
    <message>
        <source>%1 a step, in micro-batches of up to %2 tokens, on %3.</source>
        <translation>%1 por paso, en microlotes de hasta %2 tokens, en %3.</translation>
    </message>
    <message>
        <source>%1 a step = %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>%1 por paso = %2 por microlote x %3 acumulados x %4.</translation>
    </message>
    <message>
        <source>%1 a step, within %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>%1 por paso, dentro de %2 por microlote x %3 acumulados x %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 an epoch.</source>
        <translation>%1 por época.</translation>
    </message>
    <message>
        <source>%1 an epoch, the last with %2.</source>
        <translation>%1 por época, el último con %2.</translation>
    </message>
    <message>
        <source>Nothing is held out, so there is no evaluation.</source>
        <translation>No se reserva nada, así que no hay evaluación.</translation>
    </message>
    <message>
        <source>Evaluates at the start and at the end.</source>
        <translation>Evalúa al principio y al final.</translation>
    </message>
    <message>
        <source>Evaluates every %1 = %2.</source>
        <translation>Evalúa cada %1 = %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) in all, in %1 on %2.</source>
        <translation>
            <numerusform>%Ln paso en total, en %1 sobre %2.</numerusform>
            <numerusform>%Ln pasos en total, en %1 sobre %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) to train on, %1 to evaluate on.</source>
        <translation>
            <numerusform>%Ln ejemplo para entrenar, %1 para evaluar.</numerusform>
            <numerusform>%Ln ejemplos para entrenar, %1 para evaluar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warms up for %Ln step(s).</source>
        <translation>
            <numerusform>Calienta durante %Ln paso.</numerusform>
            <numerusform>Calienta durante %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Branches from run %1.</source>
        <translation>Se ramifica de la ejecución %1.</translation>
    </message>
    <message>
        <source>Starts from random weights.</source>
        <translation>Parte de pesos aleatorios.</translation>
    </message>
    <message>
        <source>Trains adapters of rank %1.</source>
        <translation>Entrena adaptadores de rango %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ends early after %Ln evaluation(s) without a new best.</source>
        <translation>
            <numerusform>Termina antes tras %Ln evaluación sin mejora.</numerusform>
            <numerusform>Termina antes tras %Ln evaluaciones sin mejora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es).</source>
        <translation>
            <numerusform>%Ln clase.</numerusform>
            <numerusform>%Ln clases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cut to %1 tokens.</source>
        <translation>
            <numerusform>%Ln fila recortada a %1 tokens.</numerusform>
            <numerusform>%Ln filas recortadas a %1 tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) left out.</source>
        <translation>
            <numerusform>%Ln fila errónea omitida.</numerusform>
            <numerusform>%Ln filas erróneas omitidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does not learn from lines %1.</source>
        <translation>No aprende de las líneas %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>%Ln duplicado omitido.</numerusform>
            <numerusform>%Ln duplicados omitidos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>not finite</source>
        <translation>no finito</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Guardar gráfico…</translation>
    </message>
</context>
<context>
    <name>ChartBoard</name>
    <message>
        <source>Log scale</source>
        <translation>Escala log.</translation>
    </message>
    <message>
        <source>Draws values on a logarithmic axis.</source>
        <translation>Dibuja los valores en un eje logarítmico.</translation>
    </message>
    <message>
        <source>Clip outliers</source>
        <translation>Sin atípicos</translation>
    </message>
    <message>
        <source>Fits the axis to most values. The others run off the chart.</source>
        <translation>Ajusta el eje a la mayoría de los valores. Los demás se salen del gráfico.</translation>
    </message>
    <message>
        <source>Group seeds</source>
        <translation>Agrupar semillas</translation>
    </message>
    <message>
        <source>Draws runs that differ only in their seed as a mean, in a band from the lowest to the highest.</source>
        <translation>Dibuja las ejecuciones que solo difieren en la semilla como una media, en una banda de la más baja a la más alta.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Averages over about %1 points.</source>
        <translation>Promedia unos %1 puntos.</translation>
    </message>
    <message>
        <source>Click the loss to read a step · Ctrl+wheel zooms · drag pans</source>
        <translation>Clic en la pérdida: leer un paso · Ctrl+rueda: zoom · arrastrar: mover</translation>
    </message>
    <message>
        <source>● evaluation  ★ best  ▲ checkpoint  ◆ resume  ┊ epoch  ✕ not finite</source>
        <translation>● evaluación  ★ mejor  ▲ punto de control  ◆ reanudación  ┊ época  ✕ no finito</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Start from the bundled example&apos;s settings.</source>
        <translation>Partir de los ajustes del ejemplo incluido.</translation>
    </message>
    <message>
        <source>Do not measure time and memory, which needs the weights.</source>
        <translation>No medir tiempo y memoria, lo que requiere los pesos.</translation>
    </message>
    <message>
        <source>Print what the model sees of this example, from 1.</source>
        <translation>Mostrar lo que el modelo ve de este ejemplo, desde 1.</translation>
    </message>
    <message>
        <source>Train. Flags override the file.</source>
        <translation>Entrenar. Las opciones prevalecen sobre el archivo.</translation>
    </message>
    <message>
        <source>Check the settings and the data, without training.</source>
        <translation>Comprobar los ajustes y los datos, sin entrenar.</translation>
    </message>
    <message>
        <source>Describe every setting.</source>
        <translation>Describir todos los ajustes.</translation>
    </message>
    <message>
        <source>Save a checkpoint, and free the run&apos;s devices.</source>
        <translation>Guardar un punto de control y liberar los dispositivos de la ejecución.</translation>
    </message>
    <message>
        <source>Stop a run and keep its weights.</source>
        <translation>Detener una ejecución y conservar sus pesos.</translation>
    </message>
    <message>
        <source>Delete a run, after asking.</source>
        <translation>Eliminar una ejecución, tras preguntar.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>No preguntar.</translation>
    </message>
    <message>
        <source>List the runs, or those that match words and tests such as seed=1.</source>
        <translation>Listar las ejecuciones, o las que cumplan palabras y condiciones como seed=1.</translation>
    </message>
    <message>
        <source>The facts, settings and metrics to show, with commas between them.</source>
        <translation>Los datos, ajustes y métricas que mostrar, separados por comas.</translation>
    </message>
    <message>
        <source>Rename a run, or change its tags or its note.</source>
        <translation>Renombrar una ejecución, o cambiar sus etiquetas o su nota.</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>El nuevo nombre.</translation>
    </message>
    <message>
        <source>Its tags, with commas between them.</source>
        <translation>Sus etiquetas, separadas por comas.</translation>
    </message>
    <message>
        <source>Its note.</source>
        <translation>Su nota.</translation>
    </message>
    <message>
        <source>Show a run&apos;s outcome and settings.</source>
        <translation>Mostrar el resultado y los ajustes de una ejecución.</translation>
    </message>
    <message>
        <source>Write a summary, a chart, a log for other tools, or a model.</source>
        <translation>Escribir un resumen, un gráfico, un registro para otras herramientas o un modelo.</translation>
    </message>
    <message>
        <source>The file to write: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents or trainer_state.json.</source>
        <translation>El archivo que escribir: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents o trainer_state.json.</translation>
    </message>
    <message>
        <source>Put the hardest evaluation examples into the summary.</source>
        <translation>Incluir en el resumen los ejemplos de evaluación más difíciles.</translation>
    </message>
    <message>
        <source>Write only this chart, such as loss or eval/accuracy.</source>
        <translation>Escribir solo este gráfico, como loss o eval/accuracy.</translation>
    </message>
    <message>
        <source>Write the last or the best model, to a new folder.</source>
        <translation>Escribir el último modelo (last) o el mejor (best) en una carpeta nueva.</translation>
    </message>
    <message>
        <source>Write a LoRA run&apos;s adapter, and do not merge it.</source>
        <translation>Escribir el adaptador de una ejecución LoRA, sin fusionarlo.</translation>
    </message>
    <message>
        <source>Import logs of Trainer, TensorBoard or Lightning.</source>
        <translation>Importar registros de Trainer, TensorBoard o Lightning.</translation>
    </message>
    <message>
        <source>The name for the run.</source>
        <translation>El nombre de la ejecución.</translation>
    </message>
    <message>
        <source>Keep importing as the logs grow, until Ctrl-C.</source>
        <translation>Seguir importando mientras crecen los registros, hasta Ctrl-C.</translation>
    </message>
    <message>
        <source>Label a file&apos;s rows, or answer them, with a run&apos;s model. One JSON line a row.</source>
        <translation>Etiquetar o responder las filas de un archivo con el modelo de una ejecución. Una línea JSON por fila.</translation>
    </message>
    <message>
        <source>The most tokens to generate for a row.</source>
        <translation>El máximo de tokens que generar por fila.</translation>
    </message>
    <message>
        <source>Above 0, draws each token instead of taking the likeliest.</source>
        <translation>Por encima de 0, sortea cada token en vez de tomar el más probable.</translation>
    </message>
    <message>
        <source>The one device to use.</source>
        <translation>El único dispositivo que usar.</translation>
    </message>
    <message>
        <source>Also print the logits.</source>
        <translation>Mostrar también los logits.</translation>
    </message>
    <message>
        <source>Show a data file&apos;s rows as Truestep reads them.</source>
        <translation>Mostrar las filas de un archivo tal como las lee Truestep.</translation>
    </message>
    <message>
        <source>How many rows to show.</source>
        <translation>Cuántas filas mostrar.</translation>
    </message>
    <message>
        <source>Truestep fine-tunes Hugging Face models. With no command, it opens its window.</source>
        <translation>Truestep ajusta modelos de Hugging Face. Sin ninguna orden, abre su ventana.</translation>
    </message>
    <message>
        <source>RUN is an id or a name. Every command takes --json and --help.</source>
        <translation>RUN es un id o un nombre. Todas las órdenes admiten --json y --help.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Mostrar JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>As in transformers&apos; Trainer, in place of batch_size and micro_batch_size.</source>
        <translation>Como en el Trainer de transformers, en lugar de batch_size y micro_batch_size.</translation>
    </message>
    <message>
        <source>The arguments do not fit the command.</source>
        <translation>Los argumentos no corresponden a la orden.</translation>
    </message>
    <message>
        <source>List the CPU and each GPU, and say why one cannot be used.</source>
        <translation>Listar la CPU y cada GPU, y decir por qué alguna no se puede usar.</translation>
    </message>
    <message>
        <source>Compare each fused kernel with its definition, on every usable GPU.</source>
        <translation>Comparar cada kernel fusionado con su definición, en cada GPU utilizable.</translation>
    </message>
    <message>
        <source>Above 1, makes tokens that the text already has less likely.</source>
        <translation>Por encima de 1, hace menos probables los tokens que el texto ya contiene.</translation>
    </message>
    <message>
        <source>Free the checkpoints that these runs, or all, can do without, after asking.</source>
        <translation>Libera, tras preguntar, los puntos de control que no necesitan estas ejecuciones, o todas.</translation>
    </message>
    <message>
        <source>Replace a file that is not an earlier export. An input of a run is never replaced.</source>
        <translation>Reemplaza un archivo que no sea una exportación anterior. Una entrada de una ejecución nunca se reemplaza.</translation>
    </message>
    <message>
        <source>Go on with a run. Only its placement and the paths of its data may change.</source>
        <translation>Continuar una ejecución. Solo pueden cambiar su ubicación y las rutas de sus datos.</translation>
    </message>
    <message>
        <source>Start from a preset: standard, quick, low_memory or trainer.</source>
        <translation>Partir de un ajuste predefinido: standard, quick, low_memory o trainer.</translation>
    </message>
    <message>
        <source>Write the file&apos;s rows with their answers: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>Escribir las filas del archivo con sus respuestas: .csv, .tsv, .xlsx o .jsonl.</translation>
    </message>
    <message>
        <source>Score a run&apos;s model on a labelled file.</source>
        <translation>Puntuar el modelo de una ejecución con un archivo etiquetado.</translation>
    </message>
    <message>
        <source>Also score this run, and compare the two row by row.</source>
        <translation>Puntuar también esta ejecución y comparar ambas fila por fila.</translation>
    </message>
    <message>
        <source>List the training rows whose label is probably wrong.</source>
        <translation>Listar las filas de entrenamiento cuya etiqueta probablemente es errónea.</translation>
    </message>
    <message>
        <source>How many rows to list.</source>
        <translation>Cuántas filas listar.</translation>
    </message>
    <message>
        <source>Write the list: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>Escribir la lista: .csv, .tsv, .xlsx o .jsonl.</translation>
    </message>
    <message>
        <source>Train variations of a run, and name the best.</source>
        <translation>Entrenar variantes de una ejecución e indicar la mejor.</translation>
    </message>
    <message>
        <source>The time that the trials may take in all.</source>
        <translation>El tiempo que pueden durar los ensayos en total.</translation>
    </message>
    <message>
        <source>Suggest models that suit a data file and this machine.</source>
        <translation>Sugerir modelos adecuados para un archivo de datos y este equipo.</translation>
    </message>
</context>
<context>
    <name>DataView</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>No rows yet</source>
        <translation>Aún no hay filas</translation>
    </message>
    <message>
        <source>Drop a data file or a folder anywhere on this window.</source>
        <translation>Suelte un archivo de datos o una carpeta en esta ventana.</translation>
    </message>
    <message>
        <source>The first rows of %1, one of %2 files.</source>
        <translation>Las primeras filas de %1, uno de %2 archivos.</translation>
    </message>
    <message>
        <source>The first rows of %1.</source>
        <translation>Las primeras filas de %1.</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to say what it holds.</source>
        <translation>Pulse el nombre de una columna para indicar qué contiene.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Choose a model, or a preset, to see lengths in tokens and classes.</source>
        <translation>Elija un modelo o un preajuste para ver las longitudes en tokens y las clases.</translation>
    </message>
    <message>
        <source>Lengths and classes show once all rows have been read.</source>
        <translation>Las longitudes y las clases aparecen al terminar de leer las filas.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
</context>
<context>
    <name>DeviceBox</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Any free GPU</source>
        <translation>Cualquier GPU libre</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU, %1 workers</source>
        <translation>CPU, %1 procesos</translation>
    </message>
</context>
<context>
    <name>DeviceText</name>
    <message>
        <source>NVIDIA GPU</source>
        <translation>GPU NVIDIA</translation>
    </message>
    <message>
        <source>Built for CUDA %1.</source>
        <translation>Compilado para CUDA %1.</translation>
    </message>
    <message>
        <source>Built for the CPU.</source>
        <translation>Compilado para la CPU.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1.</source>
        <translation>El controlador admite CUDA %1.</translation>
    </message>
    <message>
        <source>%1 failed in %2: %3</source>
        <translation>%1 falló en %2: %3</translation>
    </message>
    <message>
        <source>Kernel checks passed: %1 of %2.</source>
        <translation>Comprobaciones de kernels superadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Runs replace a failed kernel with its plain definition, which is slower.</source>
        <translation>Las ejecuciones sustituyen un kernel que falla por su definición simple, que es más lenta.</translation>
    </message>
    <message>
        <source>The check did not finish. %1</source>
        <translation>La comprobación no terminó. %1</translation>
    </message>
</context>
<context>
    <name>DevicesView</name>
    <message>
        <source>Where the time goes</source>
        <translation>En qué se va el tiempo</translation>
    </message>
    <message>
        <source>Load, %</source>
        <translation>Carga, %</translation>
    </message>
    <message>
        <source>Memory, MB</source>
        <translation>Memoria, MB</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Rank %1: %2</source>
        <translation>Rango %1: %2</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>Hacia delante y atrás</translation>
    </message>
    <message>
        <source>Exchange and waiting</source>
        <translation>Intercambio y espera</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
</context>
<context>
    <name>ErrorsView</name>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Evaluation examples</source>
        <translation>Ejemplos de evaluación</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>El ejemplo seleccionado</translation>
    </message>
    <message>
        <source>Last evaluation</source>
        <translation>Última evaluación</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>Mejor evaluación</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Labelled %1 and predicted %2: %3</source>
        <translation>Con etiqueta %1 y predicción %2: %3</translation>
    </message>
    <message>
        <source>Examples, the highest loss first: %1</source>
        <translation>Ejemplos, de mayor a menor pérdida: %1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Rows are labels and columns are predictions. Classes that are taken for each other stand together. Choose a cell to read its examples.</source>
        <translation>Las filas son etiquetas y las columnas, predicciones. Las clases que se confunden aparecen juntas. Elija una celda para leer sus ejemplos.</translation>
    </message>
</context>
<context>
    <name>EventsView</name>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation>Salida de los procesos</translation>
    </message>
    <message>
        <source>Checkpoints, resumes and mishaps are listed here.</source>
        <translation>Aquí se listan los puntos de control, las reanudaciones y los percances.</translation>
    </message>
    <message>
        <source>The workers have printed nothing.</source>
        <translation>Los procesos no han escrito nada.</translation>
    </message>
</context>
<context>
    <name>ExampleCard</name>
    <message>
        <source>What the model sees</source>
        <translation>Lo que ve el modelo</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Example </source>
        <translation>Ejemplo </translation>
    </message>
    <message>
        <source>With a model and a training file, the tokens show here and their targets are underlined.</source>
        <translation>Con un modelo y un archivo de entrenamiento, aquí aparecen los tokens, con sus objetivos subrayados.</translation>
    </message>
</context>
<context>
    <name>ExampleText</name>
    <message>
        <source>… %1 more tokens …</source>
        <translation>… %1 tokens más …</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>Resumen…</translation>
    </message>
    <message>
        <source>Summary with the hardest examples…</source>
        <translation>Resumen con los ejemplos más difíciles…</translation>
    </message>
    <message>
        <source>Every step…</source>
        <translation>Todos los pasos…</translation>
    </message>
    <message>
        <source>For TensorBoard…</source>
        <translation>Para TensorBoard…</translation>
    </message>
    <message>
        <source>As trainer_state.json…</source>
        <translation>Como trainer_state.json…</translation>
    </message>
    <message>
        <source>The last model…</source>
        <translation>El último modelo…</translation>
    </message>
    <message>
        <source>The best model…</source>
        <translation>El mejor modelo…</translation>
    </message>
    <message>
        <source>The last adapter…</source>
        <translation>El último adaptador…</translation>
    </message>
    <message>
        <source>The best adapter…</source>
        <translation>El mejor adaptador…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>Nombre de una carpeta nueva</translation>
    </message>
    <message>
        <source>Folder (*)</source>
        <translation>Carpeta (*)</translation>
    </message>
</context>
<context>
    <name>FileWork</name>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionado</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
</context>
<context>
    <name>FindingsList</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>ImproveDialog</name>
    <message>
        <source>Truestep trains variations of this run, one after another: other learning rates, lengths and batch sizes. It stops the poor ones early, and names the best.</source>
        <translation>Truestep entrena variantes de esta ejecución, una tras otra: otras tasas de aprendizaje, duraciones y tamaños de lote. Detiene pronto las peores e indica la mejor.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Open the winner</source>
        <translation>Abrir la ganadora</translation>
    </message>
    <message>
        <source>Improve this run</source>
        <translation>Mejorar esta ejecución</translation>
    </message>
    <message>
        <source>Time budget (minutes)</source>
        <translation>Tiempo disponible (minutos)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>LengthHistogram</name>
    <message>
        <source>Histogram of token lengths</source>
        <translation>Histograma de longitudes en tokens</translation>
    </message>
    <message>
        <source>%1+ tokens</source>
        <translation>%1+ tokens</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>límite %1</translation>
    </message>
    <message>
        <source>limit %1 →</source>
        <translation>límite %1 →</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Salvo el inglés, traducidos por un modelo</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>A run is training</source>
        <translation>Hay una ejecución en curso</translation>
    </message>
    <message>
        <source>It can go on in the background, with any runs that are queued; open Truestep again to watch. Or pause it, and resume it later.</source>
        <translation>Puede seguir en segundo plano, con las ejecuciones en cola; abra Truestep de nuevo para verla. O póngala en pausa y reanúdela más tarde.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Pausar y cerrar</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Seguir entrenando</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is neither queued nor training, so there is nothing to end.</source>
        <translation>La ejecución «%1» no está en cola ni entrenando, así que no hay nada que terminar.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training. Stop it first.</source>
        <translation>La ejecución «%1» está en cola o entrenando. Deténgala primero.</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its log, model and checkpoints? [y/N]</source>
        <translation>¿Eliminar «%1», con su registro, modelo y puntos de control? [y/N]</translation>
    </message>
    <message>
        <source>Nothing was deleted. Answer y, or add --yes.</source>
        <translation>No se eliminó nada. Responda y, o añada --yes.</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>Se eliminó %1</translation>
    </message>
    <message>
        <source>No runs yet. Try: truestep train --example</source>
        <translation>Aún no hay ejecuciones. Pruebe: truestep train --example</translation>
    </message>
    <message>
        <source>| key | default | meaning |</source>
        <translation>| clave | por defecto | significado |</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1 Uno de: %2.</translation>
    </message>
    <message>
        <source>To settle it: --%1 %2</source>
        <translation>Para resolverlo: --%1 %2</translation>
    </message>
    <message>
        <source>Classes in training: %1</source>
        <translation>Clases en el entrenamiento: %1</translation>
    </message>
    <message>
        <source>Runs in the sweep: %1. The first:</source>
        <translation>Ejecuciones del barrido: %1. La primera:</translation>
    </message>
    <message>
        <source>Rows in all: %1</source>
        <translation>Filas en total: %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;truestep --help&quot; lists them.</source>
        <translation>No existe la orden «%1». «truestep --help» las enumera.</translation>
    </message>
    <message>
        <source>%1 Use it as: truestep %2</source>
        <translation>%1 Uso: truestep %2</translation>
    </message>
    <message>
        <source>--%1 is &quot;%2&quot;. Give a whole number, at least %3.</source>
        <translation>--%1 es «%2». Indique un número entero, al menos %3.</translation>
    </message>
    <message>
        <source>Export the model of one run, with --model last or --model best.</source>
        <translation>Exporte el modelo de una sola ejecución, con --model last o --model best.</translation>
    </message>
    <message>
        <source>No file to write is named. Add --output summary.html, or another name.</source>
        <translation>No se indica ningún archivo. Añada --output summary.html, u otro nombre.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Imported %1 as run %2, up to step %3.</source>
        <translation>Se importó %1 como ejecución %2, hasta el paso %3.</translation>
    </message>
    <message>
        <source>--temperature is &quot;%1&quot;. Give a number, at least 0.</source>
        <translation>--temperature es «%1». Indique un número, al menos 0.</translation>
    </message>
    <message>
        <source>Rows cut to the run&apos;s %1 tokens: %2</source>
        <translation>Filas recortadas a los %1 tokens de la ejecución: %2</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Fila %1 de %2</translation>
    </message>
    <message>
        <source>A sweep cannot run over several machines. Start its runs one by one.</source>
        <translation>Un barrido no puede usar varias máquinas. Inicie sus ejecuciones una a una.</translation>
    </message>
    <message>
        <source>Looking for repeated examples</source>
        <translation>Buscando ejemplos repetidos</translation>
    </message>
    <message>
        <source>Every training example is also evaluated on, so drop_duplicates leaves none. Evaluate on other rows.</source>
        <translation>Todos los ejemplos de entrenamiento también se evalúan, así que drop_duplicates no deja ninguno. Evalúe con otras filas.</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>Error inesperado: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder, its permissions and the free space.</source>
        <translation>No se puede escribir %1: %2. Revise la carpeta, sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>No se puede leer %1: %2. Revise la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2). Restore it or download it again.</source>
        <translation>%1 no es JSON válido (%2). Restáurelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplejidad</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Micro F1</source>
        <translation>F1 micro</translation>
    </message>
    <message>
        <source>Matthews correlation</source>
        <translation>Correlación de Matthews</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>F1 de entidades</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Error cuadrático medio</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>Correlación de Pearson</translation>
    </message>
    <message>
        <source>Spearman correlation</source>
        <translation>Correlación de Spearman</translation>
    </message>
    <message>
        <source>metric_for_best_model is &quot;%1&quot;, which this task does not have. Choose one of: %2.</source>
        <translation>metric_for_best_model es «%1», que esta tarea no tiene. Elija entre: %2.</translation>
    </message>
    <message>
        <source>The model&apos;s type is &quot;%1&quot;, which is not supported. Choose a model of type %2.</source>
        <translation>El tipo del modelo es «%1», que no se admite. Elija un modelo de tipo %2.</translation>
    </message>
    <message>
        <source>lora_target_modules names &quot;%1&quot;, which this model lacks. Choose all-linear, or among: %2.</source>
        <translation>lora_target_modules nombra «%1», que este modelo no tiene. Elija all-linear, o entre: %2.</translation>
    </message>
    <message>
        <source>%1 names no model_type. Choose a model that transformers saved.</source>
        <translation>%1 no indica model_type. Elija un modelo guardado por transformers.</translation>
    </message>
    <message>
        <source>A pipeline over %1 devices needs as many layers, and the model has %2. Use fewer devices, or set parallelism to data.</source>
        <translation>Un pipeline de %1 dispositivos necesita otras tantas capas, y el modelo tiene %2. Use menos dispositivos, o ponga parallelism en data.</translation>
    </message>
    <message>
        <source>Quick try: 50 steps</source>
        <translation>Prueba rápida: 50 pasos</translation>
    </message>
    <message>
        <source>Little memory: LoRA adapters</source>
        <translation>Poca memoria: adaptadores LoRA</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. Choose one of: %2.</source>
        <translation>No existe el preajuste «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>A worker sent an unknown event. Build truestep and truestep-worker together.</source>
        <translation>Un proceso envió un suceso desconocido. Compile truestep y truestep-worker juntos.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json sets %1 to %2, which is not supported. Choose another model.</source>
        <translation>El config.json del modelo pone %1 en %2, lo que no se admite. Elija otro modelo.</translation>
    </message>
    <message>
        <source>The weights file %1 is damaged: %2. Delete it and download or copy it again.</source>
        <translation>El archivo de pesos %1 está dañado: %2. Bórrelo y descárguelo o cópielo de nuevo.</translation>
    </message>
    <message>
        <source>it does not begin with a safetensors header</source>
        <translation>no empieza con una cabecera safetensors</translation>
    </message>
    <message>
        <source>it ends before %1 does</source>
        <translation>termina antes que %1</translation>
    </message>
    <message>
        <source>the type and shape of %1 do not fit its size</source>
        <translation>el tipo y la forma de %1 no cuadran con su tamaño</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>su cabecera no se puede leer</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number. Write it like 32, 0.1 or 5e-5.</source>
        <translation>%1 es «%2», que no es un número. Escríbalo como 32, 0.1 o 5e-5.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be more than %3.</source>
        <translation>%1 es %2. Debe ser mayor que %3.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at least %3.</source>
        <translation>%1 es %2. Debe ser al menos %3.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be less than %3.</source>
        <translation>%1 es %2. Debe ser menor que %3.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at most %3.</source>
        <translation>%1 es %2. Debe ser como mucho %3.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be a whole number.</source>
        <translation>%1 es %2. Debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. It must be true or false.</source>
        <translation>%1 es «%2». Debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 es «%2». Elija entre: %3.</translation>
    </message>
    <message>
        <source>%1 and %2 stand in for batch_size and micro_batch_size. Give one pair or the other.</source>
        <translation>%1 y %2 sustituyen a batch_size y micro_batch_size. Indique un par o el otro.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. Did you mean %2?</source>
        <translation>No existe el ajuste «%1». ¿Quería decir %2?</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; would read as a run&apos;s id. Add a letter to it.</source>
        <translation>El nombre «%1» se leería como el id de una ejecución. Añádale una letra.</translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation>Falta %1. %2</translation>
    </message>
    <message>
        <source>%1 is %2. Give a whole number of steps, or a share of the run below 1.</source>
        <translation>%1 es %2. Indique un número entero de pasos, o una fracción de la ejecución menor que 1.</translation>
    </message>
    <message>
        <source>LoRA leaves the model&apos;s weights as they are, so they cannot be random. Set lora_rank to 0, or turn from_scratch off.</source>
        <translation>LoRA no cambia los pesos del modelo, así que no pueden ser aleatorios. Ponga lora_rank en 0, o desactive from_scratch.</translation>
    </message>
    <message>
        <source>min_learning_rate is above learning_rate. Lower it.</source>
        <translation>min_learning_rate supera a learning_rate. Redúzcalo.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Name each GPU once.</source>
        <translation>devices es «%1». Nombre cada GPU una sola vez.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Write auto, any, or a list such as cpu,cpu or cuda:0,cuda:1.</source>
        <translation>devices es «%1». Escriba auto, any, o una lista como cpu,cpu o cuda:0,cuda:1.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses either CPUs or GPUs.</source>
        <translation>devices es «%1». Una ejecución usa CPU o GPU, no ambas.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses at most 64 devices.</source>
        <translation>devices es «%1». Una ejecución usa como mucho 64 dispositivos.</translation>
    </message>
    <message>
        <source>Classify texts</source>
        <translation>Clasificar textos</translation>
    </message>
    <message>
        <source>Predict a number</source>
        <translation>Predecir un número</translation>
    </message>
    <message>
        <source>Tag words</source>
        <translation>Etiquetar palabras</translation>
    </message>
    <message>
        <source>Fill in masked words</source>
        <translation>Rellenar palabras ocultas</translation>
    </message>
    <message>
        <source>Continue text</source>
        <translation>Continuar texto</translation>
    </message>
    <message>
        <source>Follow instructions</source>
        <translation>Seguir instrucciones</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Give a Hugging Face Hub id, such as distilbert/distilgpt2, or a model folder.</source>
        <translation>Indique un id del Hub de Hugging Face, como distilbert/distilgpt2, o una carpeta de modelo.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A unique name for the run. Left empty, it is made from the model and the data.</source>
        <translation>Un nombre único para la ejecución. Si se deja vacío, se forma con el modelo y los datos.</translation>
    </message>
    <message>
        <source>Train from scratch</source>
        <translation>Entrenar desde cero</translation>
    </message>
    <message>
        <source>Starts from random weights, and takes only the shape and tokenizer from the model.</source>
        <translation>Parte de pesos aleatorios, y del modelo solo toma la forma y el tokenizador.</translation>
    </message>
    <message>
        <source>Training file</source>
        <translation>Archivo de entrenamiento</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Columna de texto</translation>
    </message>
    <message>
        <source>The column with the text, or its words. Left empty, it is guessed from the header.</source>
        <translation>La columna con el texto, o sus palabras. Si se deja vacía, se deduce de la cabecera.</translation>
    </message>
    <message>
        <source>Prompt column</source>
        <translation>Columna de pregunta</translation>
    </message>
    <message>
        <source>Evaluation file</source>
        <translation>Archivo de evaluación</translation>
    </message>
    <message>
        <source>Examples to measure on. Left empty, a share of the training file is held out.</source>
        <translation>Ejemplos con los que medir. Si se deja vacío, se reserva una parte del archivo de entrenamiento.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Columna de etiqueta</translation>
    </message>
    <message>
        <source>The column with the class, number or tags. Left empty, it is guessed from the header.</source>
        <translation>La columna con la clase, el número o las etiquetas. Si se deja vacía, se deduce de la cabecera.</translation>
    </message>
    <message>
        <source>Completion column</source>
        <translation>Columna de respuesta</translation>
    </message>
    <message>
        <source>The column with the answer. Left empty, it is guessed from the header.</source>
        <translation>La columna con la respuesta. Si se deja vacía, se deduce de la cabecera.</translation>
    </message>
    <message>
        <source>Messages column</source>
        <translation>Columna de mensajes</translation>
    </message>
    <message>
        <source>The column with a whole chat, in place of a prompt and a completion.</source>
        <translation>La columna con un chat entero, en lugar de pregunta y respuesta.</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>Plantilla de chat</translation>
    </message>
    <message>
        <source>Lays the rows out with the model&apos;s own chat template, if it has one.</source>
        <translation>Dispone las filas con la plantilla de chat del modelo, si la tiene.</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>Segunda columna de texto</translation>
    </message>
    <message>
        <source>The column with a pair&apos;s second text. Pairs such as sentence1 and sentence2 are guessed.</source>
        <translation>La columna con el segundo texto de un par. Los pares como sentence1 y sentence2 se deducen.</translation>
    </message>
    <message>
        <source>Several classes a text</source>
        <translation>Varias clases por texto</translation>
    </message>
    <message>
        <source>Each text has any number of classes, written as a list.</source>
        <translation>Cada texto tiene cualquier número de clases, escritas como lista.</translation>
    </message>
    <message>
        <source>Masked share</source>
        <translation>Fracción oculta</translation>
    </message>
    <message>
        <source>The share of tokens that become targets.</source>
        <translation>La fracción de tokens que pasan a ser objetivos.</translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation>Fracción reservada</translation>
    </message>
    <message>
        <source>The share of examples held out when there is no evaluation file. 0 holds out none.</source>
        <translation>La fracción de ejemplos reservada si no hay archivo de evaluación. 0 no reserva ninguno.</translation>
    </message>
    <message>
        <source>Length limit</source>
        <translation>Límite de longitud</translation>
    </message>
    <message>
        <source>The most tokens in an example. Longer rows are cut, and running text is split into blocks of this length. auto takes the model&apos;s limit, up to 1024.</source>
        <translation>El máximo de tokens por ejemplo. Las filas más largas se recortan, y el texto corrido se divide en bloques de esta longitud. auto toma el límite del modelo, hasta 1024.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Takes the examples in a new order every epoch.</source>
        <translation>Toma los ejemplos en un orden nuevo en cada época.</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>Omitir filas erróneas</translation>
    </message>
    <message>
        <source>Leaves out and counts the rows that cannot be used, instead of refusing the file.</source>
        <translation>Omite y cuenta las filas inservibles, en vez de rechazar el archivo.</translation>
    </message>
    <message>
        <source>Drop duplicates</source>
        <translation>Quitar duplicados</translation>
    </message>
    <message>
        <source>Leaves out the training examples that repeat an earlier one, or whose input is also evaluated on.</source>
        <translation>Omite los ejemplos de entrenamiento que repiten uno anterior, o cuya entrada también se evalúa.</translation>
    </message>
    <message>
        <source>Merge similar labels</source>
        <translation>Unir etiquetas parecidas</translation>
    </message>
    <message>
        <source>Labels that differ only in case, spaces, letter width or a final period are one class, spelled as it first comes.</source>
        <translation>Las etiquetas que solo difieren en mayúsculas, espacios, ancho de letra o un punto final son una clase, escrita como aparece primero.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabecera</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>That of files with no byte order mark, such as windows-1252, shift_jis or gb18030.</source>
        <translation>La de los archivos sin marca de orden de bytes, como windows-1252, shift_jis o gb18030.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>The examples in one step, over all devices and micro-batches.</source>
        <translation>Los ejemplos de un paso, entre todos los dispositivos y microlotes.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Passes over the training examples. May be a fraction.</source>
        <translation>Pasadas por los ejemplos de entrenamiento. Puede ser una fracción.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak learning rate.</source>
        <translation>La tasa de aprendizaje máxima de AdamW.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Above 0, the length of the run, in place of epochs.</source>
        <translation>Por encima de 0, la duración de la ejecución, en lugar de las épocas.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Constant, no warm-up</source>
        <translation>Constante, sin calentamiento</translation>
    </message>
    <message>
        <source>Constant after warm-up</source>
        <translation>Constante tras calentar</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polinómico</translation>
    </message>
    <message>
        <source>Inverse square root</source>
        <translation>Raíz cuadrada inversa</translation>
    </message>
    <message>
        <source>Cosine to a minimum</source>
        <translation>Coseno hasta un mínimo</translation>
    </message>
    <message>
        <source>Warm-up, stable, decay</source>
        <translation>Calentar, estable, caída</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>How the learning rate changes. As in transformers, constant has no warm-up.</source>
        <translation>Cómo cambia la tasa de aprendizaje. Como en transformers, constant no tiene calentamiento.</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>Pasos de calentamiento</translation>
    </message>
    <message>
        <source>Steps over which the learning rate rises from 0. Below 1, a share of the run.</source>
        <translation>Pasos en los que la tasa de aprendizaje sube desde 0. Por debajo de 1, una fracción de la ejecución.</translation>
    </message>
    <message>
        <source>Lowest learning rate</source>
        <translation>Tasa mínima</translation>
    </message>
    <message>
        <source>Where polynomial, cosine_with_min_lr and warmup_stable_decay end. auto is 1e-7, a tenth of the peak and 0.</source>
        <translation>Dónde terminan polynomial, cosine_with_min_lr y warmup_stable_decay. auto es 1e-7, un décimo del máximo y 0.</translation>
    </message>
    <message>
        <source>Polynomial power</source>
        <translation>Potencia del polinomio</translation>
    </message>
    <message>
        <source>The power of the polynomial schedule.</source>
        <translation>La potencia del programa polinómico.</translation>
    </message>
    <message>
        <source>Decay steps</source>
        <translation>Pasos de caída</translation>
    </message>
    <message>
        <source>The last steps, in which warmup_stable_decay falls. Below 1, a share of the run.</source>
        <translation>Los últimos pasos, en los que cae warmup_stable_decay. Por debajo de 1, una fracción de la ejecución.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Decaimiento de pesos</translation>
    </message>
    <message>
        <source>AdamW&apos;s decay. Biases and norms are spared.</source>
        <translation>El decaimiento de AdamW. No afecta a sesgos ni normas.</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>Recorte del gradiente</translation>
    </message>
    <message>
        <source>Larger gradients are scaled down to this norm. 0 turns clipping off.</source>
        <translation>Los gradientes mayores se reducen a esta norma. 0 desactiva el recorte.</translation>
    </message>
    <message>
        <source>Adam beta 1</source>
        <translation>Beta 1 de Adam</translation>
    </message>
    <message>
        <source>Decay of the gradient&apos;s running mean.</source>
        <translation>Decaimiento de la media móvil del gradiente.</translation>
    </message>
    <message>
        <source>Adam beta 2</source>
        <translation>Beta 2 de Adam</translation>
    </message>
    <message>
        <source>Decay of the squared gradient&apos;s running mean.</source>
        <translation>Decaimiento de la media móvil del gradiente al cuadrado.</translation>
    </message>
    <message>
        <source>Adam epsilon</source>
        <translation>Épsilon de Adam</translation>
    </message>
    <message>
        <source>Keeps AdamW&apos;s divisor above zero.</source>
        <translation>Mantiene el divisor de AdamW por encima de cero.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>One rate for every dropout in the model. auto keeps the model&apos;s own rates.</source>
        <translation>Una tasa para todos los dropout del modelo. auto conserva las del modelo.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Fixes the order of examples, dropout and new weights.</source>
        <translation>Fija el orden de los ejemplos, el dropout y los pesos nuevos.</translation>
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
        <translation>Precisión</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>Rango de LoRA</translation>
    </message>
    <message>
        <source>Trains small adapters of this rank instead of all weights. 0 trains all.</source>
        <translation>Entrena pequeños adaptadores de este rango en vez de todos los pesos. 0 los entrena todos.</translation>
    </message>
    <message>
        <source>LoRA alpha</source>
        <translation>Alfa de LoRA</translation>
    </message>
    <message>
        <source>An adapter&apos;s output is multiplied by alpha / rank. auto is twice the rank.</source>
        <translation>La salida de un adaptador se multiplica por alfa / rango. auto es el doble del rango.</translation>
    </message>
    <message>
        <source>LoRA modules</source>
        <translation>Módulos de LoRA</translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>Fusionar adaptadores</translation>
    </message>
    <message>
        <source>Saves a whole model with the adapters merged in, as well as the adapters.</source>
        <translation>Guarda, además de los adaptadores, un modelo entero con ellos fusionados.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Micro-batch size</source>
        <translation>Tamaño de microlote</translation>
    </message>
    <message>
        <source>The most examples in one pass. It changes speed and memory, never the result. auto fills a token budget.</source>
        <translation>El máximo de ejemplos por pasada. Cambia la velocidad y la memoria, nunca el resultado. auto llena un presupuesto de tokens.</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Paralelismo de datos</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>Paralelismo</translation>
    </message>
    <message>
        <source>With data, each device holds the whole model and takes a part of every step. With pipeline, each holds some layers.</source>
        <translation>Con data, cada dispositivo tiene el modelo entero y hace una parte de cada paso. Con pipeline, cada uno tiene algunas capas.</translation>
    </message>
    <message>
        <source>Gradient checkpointing</source>
        <translation>Recálculo de activaciones</translation>
    </message>
    <message>
        <source>Saves memory by computing each layer again in the backward pass.</source>
        <translation>Ahorra memoria calculando de nuevo cada capa en la pasada hacia atrás.</translation>
    </message>
    <message>
        <source>Seconds until hung</source>
        <translation>Segundos hasta darlo por colgado</translation>
    </message>
    <message>
        <source>Workers that get no further for so many seconds are ended. Loading may take three times as long.</source>
        <translation>Se terminan los procesos que no avanzan en tantos segundos. La carga puede tardar el triple.</translation>
    </message>
    <message>
        <source>Steps between evaluations</source>
        <translation>Pasos entre evaluaciones</translation>
    </message>
    <message>
        <source>Steps between evaluations. Below 1, a share of the run; 0 is once an epoch. The untrained and the final model are always evaluated.</source>
        <translation>Pasos entre evaluaciones. Por debajo de 1, una fracción de la ejecución; 0 es una vez por época. El modelo sin entrenar y el final se evalúan siempre.</translation>
    </message>
    <message>
        <source>Steps between checkpoints</source>
        <translation>Pasos entre puntos de control</translation>
    </message>
    <message>
        <source>Steps between checkpoints. Below 1, a share of the run; 0 leaves them to the clock.</source>
        <translation>Pasos entre puntos de control. Por debajo de 1, una fracción de la ejecución; 0 los deja al reloj.</translation>
    </message>
    <message>
        <source>Minutes between checkpoints</source>
        <translation>Minutos entre puntos de control</translation>
    </message>
    <message>
        <source>A checkpoint is also taken when the last is so many minutes old.</source>
        <translation>También se guarda un punto de control cuando el último tiene tantos minutos.</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Puntos de control conservados</translation>
    </message>
    <message>
        <source>Deciding metric</source>
        <translation>Métrica decisiva</translation>
    </message>
    <message>
        <source>The metric that says which evaluation was best, such as loss, accuracy or f1_macro.</source>
        <translation>La métrica que decide qué evaluación fue la mejor, como loss, accuracy o f1_macro.</translation>
    </message>
    <message>
        <source>The run&apos;s model is that of its best evaluation. The last is kept beside it.</source>
        <translation>El modelo de la ejecución es el de su mejor evaluación. El último se guarda al lado.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Parada temprana</translation>
    </message>
    <message>
        <source>Ends the run after so many evaluations in a row without a new best. 0 never does.</source>
        <translation>Termina la ejecución tras tantas evaluaciones seguidas sin mejora. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>Mejora mínima</translation>
    </message>
    <message>
        <source>For early stopping, a new best must gain more than this.</source>
        <translation>Para la parada temprana, una mejora debe superar este valor.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Queues a run for each combination of values, as in learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>Pone en cola una ejecución por cada combinación de valores, como en learning_rate: [1e-4, 3e-4], seed: [1, 2].</translation>
    </message>
    <message>
        <source>Branch from run</source>
        <translation>Ramificar de la ejecución</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint of this run, with its weights, optimizer and place in the data.</source>
        <translation>Continúa desde un punto de control de esta ejecución, con sus pesos, su optimizador y su posición en los datos.</translation>
    </message>
    <message>
        <source>Branch at step</source>
        <translation>Ramificar en el paso</translation>
    </message>
    <message>
        <source>The branch takes the last checkpoint up to this step, or else starts from the beginning. auto takes the newest.</source>
        <translation>La rama toma el último punto de control hasta este paso, o si no empieza desde el principio. auto toma el más reciente.</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>Filas excluidas</translation>
    </message>
    <message>
        <source>Lines of the training file not to learn from, such as 17, 214. All other examples stay in their steps.</source>
        <translation>Líneas del archivo de entrenamiento de las que no aprender, como 17, 214. Los demás ejemplos siguen en sus pasos.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>Sweeps and branches</source>
        <translation>Barridos y ramas</translation>
    </message>
    <message>
        <source>The token cache %1 is damaged. Delete it and start again.</source>
        <translation>La caché de tokens %1 está dañada. Bórrela y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>%1 is not a whole Parquet or Arrow file (%2). Copy or download it again.</source>
        <translation>%1 no es un archivo Parquet o Arrow completo (%2). Cópielo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>the row is larger than %1 MB. Split it</source>
        <translation>la fila supera los %1 MB. Divídala</translation>
    </message>
    <message>
        <source>a label is empty. Fill it in</source>
        <translation>hay una etiqueta vacía. Rellénela</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; is spelled &quot;%2&quot; in the training file. Set merge_similar_labels</source>
        <translation>la etiqueta «%1» se escribe «%2» en el archivo de entrenamiento. Active merge_similar_labels</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; does not occur in the training file. Correct it</source>
        <translation>la etiqueta «%1» no aparece en el archivo de entrenamiento. Corríjala</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 no tiene la columna «%2». Ponga en %3 una de: %4.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is both %2 and %3. Choose another for one of them.</source>
        <translation>La columna «%1» es a la vez %2 y %3. Elija otra para uno de los dos.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename one of: %3.</source>
        <translation>%1 no tiene la columna «%2», con la que se entrenó la ejecución. Renombre una de: %3.</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4. If those are no names, set header to false.</source>
        <translation>%1 no tiene ninguna columna con un nombre habitual como «%2». Ponga en %3 una de: %4. Si no son nombres, ponga header en false.</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 no tiene ninguna columna con un nombre habitual como «%2». Ponga en %3 una de: %4.</translation>
    </message>
    <message>
        <source>the line has %1 cells and not %2. Give each word all of its tags</source>
        <translation>la línea tiene %1 celdas y no %2. Dé a cada palabra todas sus etiquetas</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Comprobando %1</translation>
    </message>
    <message>
        <source>a quote opens and does not close at the end of its cell. Double the quotes inside a quoted text</source>
        <translation>unas comillas se abren y no se cierran al final de su celda. Duplique las comillas dentro de un texto entrecomillado</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header has %2. Quote texts that hold the separator</source>
        <translation>la fila tiene %1 celdas y la cabecera %2. Entrecomille los textos que contengan el separador</translation>
    </message>
    <message>
        <source>%1 holds several splits, such as %2 and %3. Name the files of one, or a pattern such as train*.</source>
        <translation>%1 contiene varias particiones, como %2 y %3. Indique los archivos de una, o un patrón como train*.</translation>
    </message>
    <message>
        <source>%1 holds files of several kinds, such as %2 and %3. Name the files, or a pattern such as *.csv.</source>
        <translation>%1 contiene archivos de varios tipos, como %2 y %3. Indique los archivos, o un patrón como *.csv.</translation>
    </message>
    <message>
        <source>%1 holds a folder for each split. Give one of those, such as %2.</source>
        <translation>%1 contiene una carpeta por partición. Indique una de ellas, como %2.</translation>
    </message>
    <message>
        <source>The folder %1 holds no data file. Choose the folder that the files are directly in.</source>
        <translation>La carpeta %1 no contiene ningún archivo de datos. Elija la carpeta donde están directamente.</translation>
    </message>
    <message>
        <source>There is no file %1. Check the path.</source>
        <translation>No existe el archivo %1. Revise la ruta.</translation>
    </message>
    <message>
        <source>%1 cannot be read while it is packed. Unpack it with gunzip.</source>
        <translation>%1 no se puede leer comprimido. Descomprímalo con gunzip.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of messages. Give each a role and a content</source>
        <translation>«%1» no es una lista de mensajes. Dé a cada uno role y content</translation>
    </message>
    <message>
        <source>a message in &quot;%1&quot; holds more than text. Remove the rest</source>
        <translation>un mensaje de «%1» contiene algo más que texto. Quite el resto</translation>
    </message>
    <message>
        <source>The model names no end token, so it cannot learn to stop. Set eos_token_id in its config.json.</source>
        <translation>El modelo no indica ningún token final, así que no puede aprender a parar. Ponga eos_token_id en su config.json.</translation>
    </message>
    <message>
        <source>The model&apos;s chat template cannot be used: %1. Set use_chat_template to false, or choose another model.</source>
        <translation>No se puede usar la plantilla de chat del modelo: %1. Ponga use_chat_template en false, o elija otro modelo.</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Correct it</source>
        <translation>la plantilla de chat rechaza la fila (%1). Corríjala</translation>
    </message>
    <message>
        <source>the chat has no answer from the assistant to learn from. Add one</source>
        <translation>el chat no tiene ninguna respuesta del asistente de la que aprender. Añada una</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of token ids below %2. Tokenize it with this model&apos;s tokenizer</source>
        <translation>«%1» no es una lista de ids de token menores que %2. Use el tokenizador de este modelo</translation>
    </message>
    <message>
        <source>input_ids has %1 entries and %2 has %3. Give one for each token</source>
        <translation>input_ids tiene %1 entradas y %2 tiene %3. Dé una por token</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list the classes 0 and 1, or hold a flag for each. Write flags as 1.0 and 0.0, or classes once and in order</source>
        <translation>«%1» puede enumerar las clases 0 y 1, o llevar un indicador por cada una. Escriba los indicadores como 1.0 y 0.0, o las clases una vez y en orden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a list. Set multi_label if texts have several classes</source>
        <translation>«%1» es una lista. Active multi_label si los textos tienen varias clases</translation>
    </message>
    <message>
        <source>max_length is %1, which the special tokens alone fill. Raise it.</source>
        <translation>max_length es %1, que ya llenan los tokens especiales. Auméntelo.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer has no mask token. Choose another model or task.</source>
        <translation>El tokenizador del modelo no tiene token de máscara. Elija otro modelo u otra tarea.</translation>
    </message>
    <message>
        <source>the row has %1 words and %2 tags. Give some words, and a tag for each</source>
        <translation>la fila tiene %1 palabras y %2 etiquetas. Dé algunas palabras, y una etiqueta para cada una</translation>
    </message>
    <message>
        <source>word %1 has no tokens. Remove it</source>
        <translation>la palabra %1 no tiene tokens. Quítela</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list, an object or null where one text or number belongs. Correct it</source>
        <translation>«%1» contiene una lista, un objeto o null donde debe ir un texto o un número. Corríjalo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a list. Write it like [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>«%1» no se puede leer como lista. Escríbala como [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty. Fill it in</source>
        <translation>«%1» está vacío. Rellénelo</translation>
    </message>
    <message>
        <source>the comma in %1 may mark decimals or thousands. Write a point for decimals, and nothing for thousands</source>
        <translation>la coma de %1 puede marcar decimales o millares. Escriba un punto para los decimales, y nada para los millares</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it</source>
        <translation>«%1» no es un número. Corríjalo</translation>
    </message>
    <message>
        <source>the row is nested more than %1 levels deep. Flatten it</source>
        <translation>la fila tiene más de %1 niveles de anidamiento. Aplánela</translation>
    </message>
    <message>
        <source>the file ends in the middle of its JSON. Copy it again</source>
        <translation>el archivo termina en mitad de su JSON. Cópielo de nuevo</translation>
    </message>
    <message>
        <source>%1, line %2: a text does not end on its line. Close its quote, or write the line end as \n.</source>
        <translation>%1, línea %2: un texto no termina en su línea. Cierre sus comillas, o escriba el salto de línea como \n.</translation>
    </message>
    <message>
        <source>%1, line %2: more follows the list. Write one list of all rows, or one object on each line.</source>
        <translation>%1, línea %2: hay algo más tras la lista. Escriba una lista con todas las filas, o un objeto por línea.</translation>
    </message>
    <message>
        <source>the row is not a valid JSON object. Correct it</source>
        <translation>la fila no es un objeto JSON válido. Corríjala</translation>
    </message>
    <message>
        <source>%1 holds its rows inside &quot;%2&quot;. Save that list on its own; in pandas, use orient=&quot;records&quot;.</source>
        <translation>%1 guarda sus filas dentro de «%2». Guarde esa lista por separado; en pandas, use orient=&quot;records&quot;.</translation>
    </message>
    <message>
        <source>the line is not a JSON object. Write one whole object on each line</source>
        <translation>la línea no es un objeto JSON. Escriba un objeto entero en cada línea</translation>
    </message>
    <message>
        <source>%1 has no usable examples. Check that it is the right file, and that it has a header.</source>
        <translation>%1 no tiene ejemplos utilizables. Compruebe que es el archivo correcto y que tiene cabecera.</translation>
    </message>
    <message>
        <source>%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set task to causal_lm or masked_lm.</source>
        <translation>%1 es texto plano, sin etiquetas. Indique un archivo CSV o JSON Lines, o ponga task en causal_lm o masked_lm.</translation>
    </message>
    <message>
        <source>the text has no tokens. Fill it in</source>
        <translation>el texto no tiene tokens. Rellénelo</translation>
    </message>
    <message>
        <source>the row has more than the model&apos;s %1 tokens. Split it</source>
        <translation>la fila supera los %1 tokens del modelo. Divídala</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 holds %3 different values in %4 rows, so it is not a column of classes. Set label_column to another.</source>
        <translation>La columna «%1» de %2 tiene %3 valores distintos en %4 filas, así que no es una columna de clases. Ponga otra en label_column.</translation>
    </message>
    <message>
        <source>%1: %2, or set skip_bad_rows to leave such rows out.</source>
        <translation>%1: %2, o active skip_bad_rows para omitir esas filas.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: a row is larger than %3 MB. Split it, or look for a quote that is never closed.</source>
        <translation>%1, línea %2: una fila supera los %3 MB. Divídala, o busque unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>%1 is packed or larger than 1 MB, so it is not a settings file. Give data as train_file.</source>
        <translation>%1 está comprimido o supera 1 MB, así que no es un archivo de ajustes. Indique los datos en train_file.</translation>
    </message>
    <message>
        <source>%1 is not one list of settings. Write each on a line of its own, as in batch_size: 32.</source>
        <translation>%1 no es una única lista de ajustes. Escriba cada uno en su línea, como batch_size: 32.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Correct the line.</source>
        <translation>%1, línea %2: esto no es YAML válido (%3). Corrija la línea.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set a second time. Keep one.</source>
        <translation>%1, línea %2: %3 se fija por segunda vez. Deje uno.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 holds a list or further keys. Give it one value.</source>
        <translation>%1, línea %2: %3 contiene una lista u otras claves. Dele un solo valor.</translation>
    </message>
    <message>
        <source>%1, line %2: this %3 belongs to a newer Truestep. Update Truestep.</source>
        <translation>%1, línea %2: este %3 es de un Truestep más reciente. Actualice Truestep.</translation>
    </message>
    <message>
        <source>Write the sweep as settings with lists of values: learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>Escriba el barrido como ajustes con listas de valores: learning_rate: [1e-4, 3e-4], seed: [1, 2].</translation>
    </message>
    <message>
        <source>A sweep cannot vary %1. Vary batch_size, or another setting.</source>
        <translation>Un barrido no puede variar %1. Varíe batch_size, u otro ajuste.</translation>
    </message>
    <message>
        <source>A sweep may have up to %1 runs. Give fewer values.</source>
        <translation>Un barrido puede tener hasta %1 ejecuciones. Indique menos valores.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions, and that it is whole.</source>
        <translation>No se puede leer %1: %2. Revise sus permisos, y que esté completo.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Give a name such as utf-8, windows-1252 or shift_jis.</source>
        <translation>No existe la codificación «%1». Indique un nombre como utf-8, windows-1252 o shift_jis.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not %3 text. Save the file as UTF-8, or set encoding to the one it has, such as windows-1252.</source>
        <translation>%1, línea %2: esto no es texto %3. Guarde el archivo en UTF-8, o ponga en encoding la que tiene, como windows-1252.</translation>
    </message>
    <message>
        <source>%1, line %2: there is a zero byte, which %3 text does not have. Remove it, or set encoding to the one the file has, such as utf-16le.</source>
        <translation>%1, línea %2: hay un byte nulo, que el texto %3 no tiene. Quítelo, o ponga en encoding la del archivo, como utf-16le.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json uses %1, which is not supported. Choose another model.</source>
        <translation>El tokenizer.json del modelo usa %1, que no se admite. Elija otro modelo.</translation>
    </message>
    <message>
        <source>The tokenizer could not split a text: %1.</source>
        <translation>El tokenizador no pudo dividir un texto: %1.</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json. Load its tokenizer in transformers and save it to a model folder.</source>
        <translation>%1 no tiene tokenizer.json. Cargue su tokenizador en transformers y guárdelo en una carpeta de modelo.</translation>
    </message>
    <message>
        <source>The tokenizer %1 is damaged (%2). Restore it or download it again.</source>
        <translation>El tokenizador %1 está dañado (%2). Restáurelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>a number is too large, or it is nested too deeply</source>
        <translation>un número es demasiado grande, o hay demasiado anidamiento</translation>
    </message>
    <message>
        <source>The tokenizer has the id %1, but the model has only %2 tokens. Use the model&apos;s own tokenizer, or resize its embeddings.</source>
        <translation>El tokenizador tiene el id %1, pero el modelo solo tiene %2 tokens. Use el tokenizador del modelo, o redimensione sus embeddings.</translation>
    </message>
    <message>
        <source>%1 is a Python pickle, which Truestep does not open. Save the arguments with to_json_string(), and load that.</source>
        <translation>%1 es un pickle de Python, que Truestep no abre. Guarde los argumentos con to_json_string(), y cargue eso.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Hugging Face Hub does. Check HF_ENDPOINT and your proxy.</source>
        <translation>%1 no responde como un Hub de Hugging Face. Revise HF_ENDPOINT y su proxy.</translation>
    </message>
    <message>
        <source>%1 of %2 arrived damaged. Start again to download it afresh.</source>
        <translation>%1 de %2 llegó dañado. Empiece de nuevo para volver a descargarlo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, or set HF_HOME to another disk.</source>
        <translation>No se puede escribir %1: %2. Libere espacio, o ponga HF_HOME en otro disco.</translation>
    </message>
    <message>
        <source>%1 of %2 is larger than the Hub announced. Try again later.</source>
        <translation>%1 de %2 es mayor de lo que anunció el Hub. Inténtelo más tarde.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>Waiting for a busy server</source>
        <translation>Esperando a un servidor ocupado</translation>
    </message>
    <message>
        <source>The Hub has no model &quot;%1&quot; that you may read. Check the id; for a private or gated model, set HF_TOKEN.</source>
        <translation>El Hub no tiene ningún modelo «%1» que pueda leer. Revise el id; para un modelo privado o restringido, defina HF_TOKEN.</translation>
    </message>
    <message>
        <source>Cannot fetch %1 from %2: %3. Check the network and HF_ENDPOINT, or give a model folder.</source>
        <translation>No se puede obtener %1 de %2: %3. Revise la red y HF_ENDPOINT, o indique una carpeta de modelo.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Buscando %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a transformers model on the Hub. Check its spelling.</source>
        <translation>«%1» no es una carpeta ni un modelo de transformers en el Hub. Revise cómo está escrito.</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>Esperando a otra descarga de %1</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose a folder that transformers saved.</source>
        <translation>%1 no tiene config.json. Elija una carpeta guardada por transformers.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder, and a Hub id looks like distilbert/distilgpt2. Check the path.</source>
        <translation>«%1» no es una carpeta, y un id del Hub tiene la forma distilbert/distilgpt2. Revise la ruta.</translation>
    </message>
    <message>
        <source>There is no chart &quot;%1&quot;. Choose one of: %2.</source>
        <translation>No existe el gráfico «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>%1 holds one run. Export each to a folder of its own.</source>
        <translation>%1 contiene una sola ejecución. Exporte cada una a su propia carpeta.</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html, .pdf, .md, .json, .csv, .svg, .png or .tfevents.</source>
        <translation>El nombre %1 no indica un formato. Termínelo en .html, .pdf, .md, .json, .csv, .svg, .png o .tfevents.</translation>
    </message>
    <message>
        <source>A chart cannot be saved as %1. End the name in .png, .svg or .pdf.</source>
        <translation>Un gráfico no se puede guardar como %1. Termine el nombre en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Wrote the model of step %1 to %2. Loaded again, its logits are within %3 of the run&apos;s.</source>
        <translation>Se escribió el modelo del paso %1 en %2. Al cargarlo de nuevo, sus logits difieren como mucho %3 de los de la ejecución.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds records that are not TensorBoard&apos;s events.</source>
        <translation>%1 contiene registros que no son eventos de TensorBoard.</translation>
    </message>
    <message>
        <source>%1 is no trainer_state.json, TensorBoard event file or Lightning metrics.csv.</source>
        <translation>%1 no es un trainer_state.json, un archivo de eventos de TensorBoard ni un metrics.csv de Lightning.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Importando %1</translation>
    </message>
    <message>
        <source>There is no trainer_state.json, TensorBoard event file or Lightning metrics.csv with any numbers at %1.</source>
        <translation>En %1 no hay ningún trainer_state.json, archivo de eventos de TensorBoard ni metrics.csv de Lightning con números.</translation>
    </message>
    <message>
        <source>%1 has no step column. Choose a metrics.csv of Lightning.</source>
        <translation>%1 no tiene columna step. Elija un metrics.csv de Lightning.</translation>
    </message>
    <message>
        <source>%1 has no log_history that can be read. Choose a trainer_state.json of transformers.</source>
        <translation>%1 no tiene un log_history legible. Elija un trainer_state.json de transformers.</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. Check the file and the free space, or set TRUESTEP_HOME to another folder.</source>
        <translation>No se puede usar el registro %1: %2. Revise el archivo y el espacio libre, o ponga TRUESTEP_HOME en otra carpeta.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; still needs the model of &quot;%2&quot;. Delete that run first.</source>
        <translation>La ejecución «%1» aún necesita el modelo de «%2». Elimine antes esa ejecución.</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; exists. Choose another name.</source>
        <translation>Ya existe una ejecución llamada «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. &quot;truestep runs&quot; lists them.</source>
        <translation>No existe la ejecución «%1». «truestep runs» las enumera.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2. Set TRUESTEP_HOME to a folder that you may write to.</source>
        <translation>No se puede crear %1: %2. Ponga TRUESTEP_HOME en una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>The run log %1 was written by a newer Truestep. Update Truestep to open it.</source>
        <translation>El registro %1 lo escribió un Truestep más reciente. Actualice Truestep para abrirlo.</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Waiting for a GPU that another run is using</source>
        <translation>Esperando a una GPU que usa otra ejecución</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message>
        <source>The training data, %1,</source>
        <translation>El conjunto de entrenamiento, %1,</translation>
    </message>
    <message>
        <source>The evaluation data, %1,</source>
        <translation>El conjunto de evaluación, %1,</translation>
    </message>
    <message>
        <source>The model, %1,</source>
        <translation>El modelo, %1,</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is damaged in %2, and was set aside.</source>
        <translation>El punto de control del paso %1 está dañado en %2, y se apartó.</translation>
    </message>
    <message>
        <source>Goes on after step %2, on %1.</source>
        <translation>Continúa tras el paso %2, en %1.</translation>
    </message>
    <message>
        <source>Starts from the beginning, on %1, for want of a checkpoint.</source>
        <translation>Empieza desde el principio, en %1, a falta de un punto de control.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is another tool&apos;s, so only that tool can go on with it.</source>
        <translation>La ejecución «%1» es de otra herramienta, así que solo esa puede continuarla.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training already.</source>
        <translation>La ejecución «%1» ya está en cola o entrenando.</translation>
    </message>
    <message>
        <source>Waiting for the run&apos;s workers to save and end</source>
        <translation>Esperando a que los procesos de la ejecución guarden y terminen</translation>
    </message>
    <message>
        <source>A run goes on as it began, so %1 cannot change: only %2 can. For other settings, branch a new run from it: truestep train --parent RUN.</source>
        <translation>Una ejecución continúa como empezó, así que %1 no puede cambiar: solo pueden %2. Para otros ajustes, ramifique una nueva: truestep train --parent RUN.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoints to branch from. Choose another.</source>
        <translation>La ejecución «%1» no tiene puntos de control de los que ramificar. Elija otra.</translation>
    </message>
    <message>
        <source>A branch must keep its parent&apos;s %1, which is %2. To change it, clear parent.</source>
        <translation>Una rama debe conservar el %1 de su origen, que es %2. Para cambiarlo, vacíe parent.</translation>
    </message>
    <message>
        <source>The data or the model changed since &quot;%1&quot; started, so its checkpoints do not fit. Restore that, or clear parent.</source>
        <translation>Los datos o el modelo cambiaron desde que empezó «%1», así que sus puntos de control no sirven. Restáurelos, o vacíe parent.</translation>
    </message>
    <message>
        <source>Branches from &quot;%1&quot; after step %2.</source>
        <translation>Se ramifica de «%1» tras el paso %2.</translation>
    </message>
    <message>
        <source>The run&apos;s workers are still saving. Try again in a moment.</source>
        <translation>Los procesos de la ejecución aún están guardando. Inténtelo en un momento.</translation>
    </message>
    <message>
        <source>The launcher&apos;s %1 is &quot;%2&quot;. It must be a number from %3 to %4.</source>
        <translation>El %1 del lanzador es «%2». Debe ser un número entre %3 y %4.</translation>
    </message>
    <message>
        <source>The launcher names no first machine. Set MASTER_ADDR.</source>
        <translation>El lanzador no indica la primera máquina. Defina MASTER_ADDR.</translation>
    </message>
    <message>
        <source>The exported model&apos;s logits differ from the run&apos;s by %1, so it was not kept. Check the disk.</source>
        <translation>Los logits del modelo exportado difieren %1 de los de la ejecución, así que no se conservó. Revise el disco.</translation>
    </message>
    <message>
        <source>%1 exists. Choose a new or empty folder for the model.</source>
        <translation>%1 ya existe. Elija una carpeta nueva o vacía para el modelo.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; trained all weights, so it has no adapter.</source>
        <translation>La ejecución «%1» entrenó todos los pesos, así que no tiene adaptador.</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Escribiendo el modelo</translation>
    </message>
    <message>
        <source>Loading it again, to compare its logits</source>
        <translation>Cargándolo de nuevo, para comparar sus logits</translation>
    </message>
    <message>
        <source>%1 was written by a newer Truestep. Update Truestep.</source>
        <translation>%1 lo escribió un Truestep más reciente. Actualice Truestep.</translation>
    </message>
    <message>
        <source>%1 changed since the run started, so it cannot go on. Restore that, or start a new run.</source>
        <translation>%1 cambió desde que empezó la ejecución, así que no puede continuar. Restáurelo, o inicie una nueva.</translation>
    </message>
    <message>
        <source>One example of %1 tokens does not fit in memory, even with gradient checkpointing.</source>
        <translation>Un ejemplo de %1 tokens no cabe en memoria, ni con recálculo de activaciones.</translation>
    </message>
    <message>
        <source>The model does not fit in memory.</source>
        <translation>El modelo no cabe en memoria.</translation>
    </message>
    <message>
        <source>%1 Its weights take %3. Resume it as a pipeline over more devices, or start a run with a lower max_length or a smaller model.</source>
        <translation>%1 Sus pesos ocupan %3. Reanúdela como pipeline en más dispositivos, o inicie una ejecución con menor max_length o un modelo más pequeño.</translation>
    </message>
    <message>
        <source>%1 Its weights and their optimizer state take %2; with lora_rank set they would take about %3. Start such a run, or one with a lower max_length, or resume this one as a pipeline over more devices.</source>
        <translation>%1 Sus pesos y el estado del optimizador ocupan %2; con lora_rank ocuparían unos %3. Inicie una ejecución así, u otra con menor max_length, o reanude esta como pipeline en más dispositivos.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with micro-batches of up to %1 tokens.</source>
        <translation>Se agotó la memoria. Se continúa con microlotes de hasta %1 tokens.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with a micro_batch_size of %1.</source>
        <translation>Se agotó la memoria. Se continúa con un micro_batch_size de %1.</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with gradient checkpointing.</source>
        <translation>Se agotó la memoria. Se continúa con recálculo de activaciones.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no saved model. Choose one that has finished or was stopped.</source>
        <translation>La ejecución «%1» no tiene un modelo guardado. Elija una terminada o detenida.</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Predictions run on one device.</source>
        <translation>devices es «%1». Las predicciones usan un solo dispositivo.</translation>
    </message>
    <message>
        <source>eval_steps is %1, and the run has only %2 steps. Nothing is evaluated along the way.</source>
        <translation>eval_steps es %1, y la ejecución solo tiene %2 pasos. No se evalúa nada por el camino.</translation>
    </message>
    <message>
        <source>save_steps is %1, and the run has only %2 steps. Checkpoints are left to the clock.</source>
        <translation>save_steps es %1, y la ejecución solo tiene %2 pasos. Los puntos de control quedan a cargo del reloj.</translation>
    </message>
    <message>
        <source>warmup_steps is %1, and the run has only %2 steps. The learning rate never reaches its peak.</source>
        <translation>warmup_steps es %1, y la ejecución solo tiene %2 pasos. La tasa de aprendizaje nunca llega a su máximo.</translation>
    </message>
    <message>
        <source>The model and its checkpoints may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>El modelo y sus puntos de control pueden ocupar %1, y el disco tiene %2 libres. Libere espacio, o ponga TRUESTEP_HOME en otro disco.</translation>
    </message>
    <message>
        <source>The run needs at least %1 of memory on a device, and %2 is to be had.</source>
        <translation>La ejecución necesita al menos %1 de memoria en un dispositivo, y hay %2 disponibles.</translation>
    </message>
    <message>
        <source>A run is using the GPU, so memory and time cannot be measured now. Try again after it.</source>
        <translation>Una ejecución está usando la GPU, así que ahora no se pueden medir memoria y tiempo. Inténtelo cuando acabe.</translation>
    </message>
    <message>
        <source>Measuring memory and time</source>
        <translation>Midiendo memoria y tiempo</translation>
    </message>
    <message>
        <source>Looking through the examples</source>
        <translation>Revisando los ejemplos</translation>
    </message>
    <message>
        <source>No column has a usual name for %1, so &quot;%2&quot; was chosen by what it holds.</source>
        <translation>Ninguna columna tiene un nombre habitual para %1, así que se eligió «%2» por su contenido.</translation>
    </message>
    <message>
        <source>Rows that cannot be used: %1.</source>
        <translation>Filas inservibles: %1.</translation>
    </message>
    <message>
        <source>Examples that are cut to %1 tokens: %2.</source>
        <translation>Ejemplos recortados a %1 tokens: %2.</translation>
    </message>
    <message>
        <source>Answers that lose their end, or more, at %1 tokens: %2.</source>
        <translation>Respuestas que pierden su final, o más, con %1 tokens: %2.</translation>
    </message>
    <message>
        <source>Examples with no target, which teach nothing: %1.</source>
        <translation>Ejemplos sin objetivo, que no enseñan nada: %1.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>Evaluation examples that are also trained on, which flatters the metrics: %1.</source>
        <translation>Ejemplos de evaluación que también se entrenan, lo que infla las métricas: %1.</translation>
    </message>
    <message>
        <source>Training examples that repeat an earlier one: %1.</source>
        <translation>Ejemplos de entrenamiento que repiten uno anterior: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside &quot;%2&quot;</source>
        <translation>«%1» junto a «%2»</translation>
    </message>
    <message>
        <source>Labels that differ from another only in case, spaces, letter width or a final period: %1.</source>
        <translation>Etiquetas que solo difieren de otra en mayúsculas, espacios, ancho de letra o un punto final: %1.</translation>
    </message>
    <message>
        <source>Labels in the evaluation whose class is never trained on: %1.</source>
        <translation>Etiquetas de la evaluación cuya clase nunca se entrena: %1.</translation>
    </message>
    <message>
        <source>max_length is %1, but the model has only %2 positions. Lower it.</source>
        <translation>max_length es %1, pero el modelo solo tiene %2 posiciones. Redúzcalo.</translation>
    </message>
    <message>
        <source>A %1 model sees the whole text at once, so it cannot learn to continue one. Choose a decoder such as distilbert/distilgpt2, or another task.</source>
        <translation>Un modelo %1 ve todo el texto a la vez, así que no puede aprender a continuarlo. Elija un decodificador como distilbert/distilgpt2, u otra tarea.</translation>
    </message>
    <message>
        <source>A %1 model sees only what comes before a token, so it cannot fill in masks. Choose an encoder such as google-bert/bert-base-uncased, or another task.</source>
        <translation>Un modelo %1 solo ve lo que precede a un token, así que no puede rellenar máscaras. Elija un codificador como google-bert/bert-base-uncased, u otra tarea.</translation>
    </message>
    <message>
        <source>No example taken from %1 has a target. Check that its labels are not all -100, that max_length leaves room for them, and that there is enough text.</source>
        <translation>Ningún ejemplo de %1 tiene objetivo. Compruebe que sus etiquetas no son todas -100, que max_length les deja sitio y que hay texto suficiente.</translation>
    </message>
    <message>
        <source>Entity F1 needs tags such as O, B-person and I-person. Choose another metric.</source>
        <translation>El F1 de entidades necesita etiquetas como O, B-person e I-person. Elija otra métrica.</translation>
    </message>
    <message>
        <source>There is no device %1; GPUs found: %2. Set devices to auto.</source>
        <translation>No existe el dispositivo %1; GPU encontradas: %2. Ponga devices en auto.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose a file with examples.</source>
        <translation>%1 está vacío. Elija un archivo con ejemplos.</translation>
    </message>
    <message>
        <source>The two runs were not evaluated on the same targets, so they cannot be compared row by row.</source>
        <translation>Las dos ejecuciones no se evaluaron con los mismos objetivos, así que no se pueden comparar fila a fila.</translation>
    </message>
    <message>
        <source>Examples are there only for runs that Truestep has trained.</source>
        <translation>Solo hay ejemplos en las ejecuciones que ha entrenado Truestep.</translation>
    </message>
    <message>
        <source>The run&apos;s data has changed since it trained, so its examples cannot be shown.</source>
        <translation>Los datos de la ejecución cambiaron desde que se entrenó, así que no se pueden mostrar sus ejemplos.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no evaluated examples yet.</source>
        <translation>La ejecución «%1» aún no tiene ejemplos evaluados.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Run installer/run to repair the installation.</source>
        <translation>No se puede iniciar %1: %2. Ejecute installer/run para reparar la instalación.</translation>
    </message>
    <message>
        <source>The system killed the worker of rank %1 for want of memory. Lower micro_batch_size, or close other programs.</source>
        <translation>El sistema mató el proceso de rango %1 por falta de memoria. Reduzca micro_batch_size, o cierre otros programas.</translation>
    </message>
    <message>
        <source>The worker of rank %1 was killed. Resume the run to go on.%2</source>
        <translation>Se mató el proceso de rango %1. Reanude la ejecución para continuar.%2</translation>
    </message>
    <message>
        <source>The worker of rank %1 ended unexpectedly (%2). Resume the run to go on.%3</source>
        <translation>El proceso de rango %1 terminó de forma inesperada (%2). Reanude la ejecución para continuar.%3</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>estado de salida %1</translation>
    </message>
    <message>
        <source>The workers got no further for %1 seconds, and were ended. Resume the run; if its passes take that long, with a higher ddp_timeout.%2</source>
        <translation>Los procesos no avanzaron en %1 segundos, y se terminaron. Reanude la ejecución; si sus pasadas tardan tanto, con un ddp_timeout mayor.%2</translation>
    </message>
    <message>
        <source>The end of %1:
%2</source>
        <translation>El final de %1:
%2</translation>
    </message>
    <message>
        <source>Loading the checkpoint</source>
        <translation>Cargando el punto de control</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>Saved a checkpoint.</source>
        <translation>Se guardó un punto de control.</translation>
    </message>
    <message>
        <source>The device ran out of memory. Lower micro_batch_size or set gradient_checkpointing, which leave the result as it is.</source>
        <translation>El dispositivo se quedó sin memoria. Reduzca micro_batch_size o active gradient_checkpointing, que no cambian el resultado.</translation>
    </message>
    <message>
        <source>Another rank of the run has ended, or cannot be reached. Read what it printed.</source>
        <translation>Otro rango de la ejecución ha terminado, o no responde. Lea lo que escribió.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 es %2, no %3</translation>
    </message>
    <message>
        <source>%1 has no place in the model</source>
        <translation>%1 no tiene sitio en el modelo</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit its config.json: %2. Choose a complete, unchanged model.</source>
        <translation>Los pesos de %1 no cuadran con su config.json: %2. Elija un modelo completo y sin cambios.</translation>
    </message>
    <message>
        <source>This worker was built without Gloo, so it runs on one CPU device only. Set devices to cpu.</source>
        <translation>Este proceso se compiló sin Gloo, así que solo funciona en un dispositivo CPU. Ponga devices en cpu.</translation>
    </message>
    <message>
        <source>There is no route to %1, the run&apos;s first machine. Check MASTER_ADDR.</source>
        <translation>No hay ruta a %1, la primera máquina de la ejecución. Revise MASTER_ADDR.</translation>
    </message>
    <message>
        <source>The machines of this run differ in %1. Give each the same settings, data, model and number of devices.</source>
        <translation>Las máquinas de esta ejecución difieren en %1. Dé a todas los mismos ajustes, datos, modelo y número de dispositivos.</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite, so the weights stayed as they were. The suspect rows are at lines %1.</source>
        <translation>La pérdida o su gradiente no era finito, así que los pesos no cambiaron. Las filas sospechosas están en las líneas %1.</translation>
    </message>
    <message>
        <source>There is no checkpoint from before that.</source>
        <translation>No hay ningún punto de control anterior.</translation>
    </message>
    <message>
        <source>The last good checkpoint is %1.</source>
        <translation>El último punto de control bueno es %1.</translation>
    </message>
    <message>
        <source>The run diverged: after step %1 its numbers were not finite. Start a run with a lower learning_rate, or with warmup_steps. %2</source>
        <translation>La ejecución divergió: tras el paso %1 sus números no eran finitos. Inicie una con menor learning_rate, o con warmup_steps. %2</translation>
    </message>
    <message>
        <source>Runs imported: %1</source>
        <translation>Ejecuciones importadas: %1</translation>
    </message>
    <message>
        <source>The name is empty. Type one.</source>
        <translation>El nombre está vacío. Escriba uno.</translation>
    </message>
    <message>
        <source>There is no display for the window. &quot;truestep --help&quot; lists the commands.</source>
        <translation>No hay pantalla para la ventana. «truestep --help» enumera las órdenes.</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>No se guardó nada. %1</translation>
    </message>
    <message>
        <source>Checking the kernels on %1</source>
        <translation>Comprobando los kernels en %1</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>utilizable</translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation>no utilizable: %1</translation>
    </message>
    <message>
        <source>There is no usable GPU to check.</source>
        <translation>No hay ninguna GPU utilizable que comprobar.</translation>
    </message>
    <message>
        <source>No build of Truestep supports a card this old. Use a newer one.</source>
        <translation>Ninguna compilación de Truestep admite una tarjeta tan antigua. Use una más reciente.</translation>
    </message>
    <message>
        <source>Update Truestep, or build it with TRUESTEP_LIBTORCH set to a LibTorch for this card.</source>
        <translation>Actualice Truestep, o compílelo con TRUESTEP_LIBTORCH apuntando a un LibTorch para esta tarjeta.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Then install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Actualice el controlador de NVIDIA a la versión %2 o posterior. Después instale el paquete truestep-%1, o ejecute installer/run con TRUESTEP_BACKEND=%1.</translation>
    </message>
    <message>
        <source>Install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Instale el paquete truestep-%1, o ejecute installer/run con TRUESTEP_BACKEND=%1.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>Actualice el controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %1 or newer.</source>
        <translation>Actualice el controlador de NVIDIA a la versión %1 o posterior.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Or keep it, and install the truestep-%1 package or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>Actualice el controlador de NVIDIA a la versión %2 o posterior. O consérvelo, e instale el paquete truestep-%1 o ejecute installer/run con TRUESTEP_BACKEND=%1.</translation>
    </message>
    <message>
        <source>built for the CPU</source>
        <translation>compilado para la CPU</translation>
    </message>
    <message>
        <source>This Truestep was built for the CPU only.</source>
        <translation>Este Truestep se compiló solo para la CPU.</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too old for this build of Truestep (CUDA %2).</source>
        <translation>Su capacidad de cómputo, %1, es demasiado antigua para esta compilación de Truestep (CUDA %2).</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too new for this build of Truestep (CUDA %2).</source>
        <translation>Su capacidad de cómputo, %1, es demasiado nueva para esta compilación de Truestep (CUDA %2).</translation>
    </message>
    <message>
        <source>too old for this build</source>
        <translation>demasiado antigua para esta compilación</translation>
    </message>
    <message>
        <source>too new for this build</source>
        <translation>demasiado nueva para esta compilación</translation>
    </message>
    <message>
        <source>driver too old</source>
        <translation>controlador demasiado antiguo</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this build of Truestep needs CUDA %2.</source>
        <translation>El controlador de NVIDIA es demasiado antiguo: admite CUDA %1, y esta compilación de Truestep necesita CUDA %2.</translation>
    </message>
    <message>
        <source>no driver</source>
        <translation>sin controlador</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not installed.</source>
        <translation>El controlador de NVIDIA no está instalado.</translation>
    </message>
    <message>
        <source>Install it (version %1 suits most cards), and restart the machine. A container needs access to the GPUs, as with docker run --gpus all.</source>
        <translation>Instálelo (la versión %1 sirve para la mayoría de las tarjetas) y reinicie el equipo. Un contenedor necesita acceso a las GPU, por ejemplo con docker run --gpus all.</translation>
    </message>
    <message>
        <source>driver does not start</source>
        <translation>el controlador no arranca</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not start (%1).</source>
        <translation>El controlador de NVIDIA no arranca (%1).</translation>
    </message>
    <message>
        <source>If it was just updated, restart the machine. Otherwise see what nvidia-smi says, and install the driver again.</source>
        <translation>Si acaba de actualizarse, reinicie el equipo. Si no, vea qué dice nvidia-smi y vuelva a instalar el controlador.</translation>
    </message>
    <message>
        <source>The NVIDIA GPU</source>
        <translation>la GPU NVIDIA</translation>
    </message>
    <message>
        <source>%1 cannot be used, so this runs on the CPU. %2 %3</source>
        <translation>No se puede usar %1, así que esto se ejecuta en la CPU. %2 %3</translation>
    </message>
    <message>
        <source>%1 cannot be used, and is left out. %2 %3</source>
        <translation>No se puede usar %1, y queda fuera. %2 %3</translation>
    </message>
    <message>
        <source>auto takes bf16 where the hardware has it, fp16 on older GPUs such as the T4 and V100, and else fp32. Both 16-bit types keep fp32 master weights.</source>
        <translation>auto toma bf16 si el hardware lo tiene, fp16 en GPU más antiguas como la T4 y la V100, y si no, fp32. Ambos tipos de 16 bits mantienen pesos maestros en fp32.</translation>
    </message>
    <message>
        <source>One worker runs on each: cpu, cpu,cpu or cuda:0,cuda:1. auto takes every usable GPU, or else the CPU. any takes one free GPU, so that queued runs train side by side.</source>
        <translation>En cada uno corre un proceso: cpu, cpu,cpu o cuda:0,cuda:1. auto toma todas las GPU utilizables o, si no hay, la CPU. any toma una GPU libre, de modo que las ejecuciones en cola entrenan a la vez.</translation>
    </message>
    <message>
        <source>The run stays on the CPU, where it was. To move it to a GPU: truestep resume %1 --devices auto</source>
        <translation>La ejecución sigue en la CPU, donde estaba. Para pasarla a una GPU: truestep resume %1 --devices auto</translation>
    </message>
    <message>
        <source>it does not report the hardware</source>
        <translation>no informa del hardware</translation>
    </message>
    <message>
        <source>Runs are using all GPUs, so this runs on the CPU. To wait for one, name it: --devices %1</source>
        <translation>Hay ejecuciones en todas las GPU, así que esto se ejecuta en la CPU. Para esperar a una, indíquela: --devices %1</translation>
    </message>
    <message>
        <source>%1 has no bf16. For a new run, set precision to auto. A run that began in bf16 needs a newer GPU or the CPU.</source>
        <translation>%1 no tiene bf16. Para una ejecución nueva, ponga precision en auto. Una que empezó en bf16 necesita una GPU más reciente o la CPU.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Correct TRUESTEP_WORKER, or unset it.</source>
        <translation>No se puede iniciar %1: %2. Corrija o quite TRUESTEP_WORKER.</translation>
    </message>
    <message>
        <source>On %1 the fused %2 kernel failed its self-check in %3 (%4). Slower code takes its place, and gives the right results.</source>
        <translation>En %1, el kernel fusionado %2 no superó su autocomprobación en %3 (%4). Lo sustituye un código más lento, que da los resultados correctos.</translation>
    </message>
    <message>
        <source>The self-check of cuda:%1 ended unexpectedly (%2). Try again.</source>
        <translation>La autocomprobación de cuda:%1 terminó de forma inesperada (%2). Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Checking the GPU&apos;s kernels, once for this card: %1</source>
        <translation>Comprobando los kernels de la GPU, una sola vez para esta tarjeta: %1</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2 %3 Or set devices to auto or cpu.</source>
        <translation>No se puede usar %1. %2 %3 O ponga devices en auto o cpu.</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it lacks the other cards&apos; precision. To use it too, set precision to fp16 or fp32.</source>
        <translation>%1 (%2) queda fuera porque no tiene la precisión de las otras tarjetas. Para usarla también, ponga precision en fp16 o fp32.</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it has less than a quarter of another card&apos;s memory. To use it, name it in devices.</source>
        <translation>%1 (%2) queda fuera porque tiene menos de un cuarto de la memoria de otra tarjeta. Para usarla, indíquela en devices.</translation>
    </message>
    <message>
        <source>%1 (%2) had %3 free.</source>
        <translation>%1 (%2) tenía %3 libres.</translation>
    </message>
    <message>
        <source>The weights and their optimizer state take about %1, and %2 (%3) has %4 free. Use LoRA, other devices or a smaller model.</source>
        <translation>Los pesos y el estado del optimizador ocupan unos %1, y %2 (%3) tiene %4 libres. Use LoRA, otros dispositivos o un modelo más pequeño.</translation>
    </message>
    <message>
        <source>Memory ran out on %1. Close other programs, or predict on another device, as with --devices cpu.</source>
        <translation>Se agotó la memoria en %1. Cierre otros programas o prediga en otro dispositivo, por ejemplo con --devices cpu.</translation>
    </message>
    <message>
        <source>A GPU reported an error (%1). Run &quot;truestep devices --check&quot;, so that a faulty kernel is replaced, and try again.</source>
        <translation>Una GPU notificó un error (%1). Ejecute «truestep devices --check» para que se sustituya un kernel defectuoso, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>cuda:%1 has too little memory free even to check its kernels. Close other programs that use it.</source>
        <translation>cuda:%1 no tiene memoria libre ni para comprobar sus kernels. Cierre otros programas que la usen.</translation>
    </message>
    <message>
        <source>Left out of %1, since Truestep has no counterpart:</source>
        <translation>Omitido de %1, porque no tiene equivalente en Truestep:</translation>
    </message>
    <message>
        <source>--repetition_penalty is &quot;%1&quot;. Give a number above 0, such as 1.1.</source>
        <translation>--repetition_penalty es «%1». Indique un número mayor que 0, como 1.1.</translation>
    </message>
    <message>
        <source>Answers that repeat themselves until they are cut off: %1. Train for longer, or try --repetition_penalty 1.1.</source>
        <translation>Respuestas que se repiten hasta que se cortan: %1. Entrene más tiempo o pruebe --repetition_penalty 1.1.</translation>
    </message>
    <message>
        <source>%1 does not list weights files beside it. Restore it or download it again.</source>
        <translation>%1 no enumera archivos de pesos de su misma carpeta. Restáurelo o vuelva a descargarlo.</translation>
    </message>
    <message>
        <source>%1 sets %2 to %3, which is not supported. Merge the adapter with PEFT, and choose the merged model.</source>
        <translation>%1 fija %2 en %3, lo que no se admite. Fusione el adaptador con PEFT y elija el modelo fusionado.</translation>
    </message>
    <message>
        <source>Give a CSV, Excel, JSON, Parquet, Arrow, CoNLL or text file to learn from; or a folder, a pattern with *, or several with ; between them.</source>
        <translation>Indique un archivo CSV, Excel, JSON, Parquet, Arrow, CoNLL o de texto del que aprender; o una carpeta, un patrón con *, o varios separados por ;.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The sheet to read, in a workbook that has several with data.</source>
        <translation>La hoja que se lee, en un libro que tiene varias con datos.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns. If not, they are column_1, column_2 and so on.</source>
        <translation>Si la primera fila de una tabla nombra sus columnas. Si no, son column_1, column_2, etcétera.</translation>
    </message>
    <message>
        <source>The linear modules that get adapters: all-linear, names such as q_proj,v_proj, or peft-default for the query and the value.</source>
        <translation>Los módulos lineales que reciben adaptadores: all-linear, nombres como q_proj,v_proj, o peft-default para query y value.</translation>
    </message>
    <message>
        <source>%1 has neither tokenizer.json nor %2. Load its tokenizer in transformers and save it to the model&apos;s folder.</source>
        <translation>%1 no tiene tokenizer.json ni %2. Cargue su tokenizador en transformers y guárdelo en la carpeta del modelo.</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json, and its tokenizer is a %2, which is not supported without one. Choose another model.</source>
        <translation>%1 no tiene tokenizer.json, y su tokenizador es un %2, que no se admite sin ese archivo. Elija otro modelo.</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>no es un modelo de SentencePiece</translation>
    </message>
    <message>
        <source>In the weights file %1, &quot;%2&quot; is not a plain tensor. Save the model again with transformers.</source>
        <translation>En el archivo de pesos %1, «%2» no es un tensor simple. Vuelva a guardar el modelo con transformers.</translation>
    </message>
    <message>
        <source>it is not a whole file of tensors as torch.save writes it</source>
        <translation>no es un archivo completo de tensores como los que escribe torch.save</translation>
    </message>
    <message>
        <source>a tool call in &quot;%1&quot; has no name, or is not JSON. Correct it</source>
        <translation>una llamada a herramienta en &quot;%1&quot; no tiene nombre o no es JSON. Corríjala</translation>
    </message>
    <message>
        <source>the arguments of the call to %1 are not a JSON object. Correct them</source>
        <translation>los argumentos de la llamada a %1 no son un objeto JSON. Corríjalos</translation>
    </message>
    <message>
        <source>a message has the weight %1. Give 0 or 1</source>
        <translation>un mensaje tiene el peso %1. Indique 0 o 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not JSON. Correct it</source>
        <translation>&quot;%1&quot; no es JSON. Corríjalo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of pairs of a prompt and an answer. Correct it</source>
        <translation>&quot;%1&quot; no es una lista de pares de prompt y respuesta. Corríjalo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of tools. Give each as a JSON object</source>
        <translation>&quot;%1&quot; no es una lista de herramientas. Indique cada una como objeto JSON</translation>
    </message>
    <message>
        <source>%1, line %2: the sentence is too large. Write a word on each line, and an empty line after each sentence.</source>
        <translation>%1, línea %2: la frase es demasiado grande. Escriba una palabra por línea y una línea vacía tras cada frase.</translation>
    </message>
    <message>
        <source>a quote opens here and closes on line %1, and so joins lines that each look like a row. Put those two cells in quotes, and double the quotes inside them</source>
        <translation>unas comillas se abren aquí y se cierran en la línea %1, y así unen líneas que parecen filas distintas. Entrecomille esas dos celdas y duplique las comillas de su interior</translation>
    </message>
    <message>
        <source>%1 is in a spreadsheet format that Truestep does not read. Save it as .xlsx, or as .csv in UTF-8.</source>
        <translation>%1 está en un formato de hoja de cálculo que Truestep no lee. Guárdelo como .xlsx, o como .csv en UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Truestep reads. Save the data as .csv, .tsv, .json, .jsonl, .xlsx, .parquet, .arrow, .conll or .txt.</source>
        <translation>%1 no es un tipo de archivo que Truestep lea. Guarde los datos como .csv, .tsv, .json, .jsonl, .xlsx, .parquet, .arrow, .conll o .txt.</translation>
    </message>
    <message>
        <source>%1, line %2 (spreadsheet row %3)</source>
        <translation>%1, línea %2 (fila %3 de la hoja de cálculo)</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; sets rows aside for evaluation or testing, but they are used like all others. Move them to a file of their own. Such rows: %2.</source>
        <translation>La columna «%1» reserva filas para evaluación o prueba, pero se usan como todas las demás. Muévalas a un archivo aparte. Filas así: %2.</translation>
    </message>
    <message>
        <source>Rows that &quot;%1&quot; marks as rejected, and that are left out: %2.</source>
        <translation>Filas que «%1» marca como rechazadas y que se omiten: %2.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; seems to mark rows as rejected, but they are used like all others. Remove them if it does. Such rows: %2.</source>
        <translation>La columna «%1» parece marcar filas como rechazadas, pero se usan como todas las demás. Quítelas si es así. Filas así: %2.</translation>
    </message>
    <message>
        <source>Columns that are not used, so the model never sees them: %1.</source>
        <translation>Columnas que no se usan, por lo que el modelo nunca las ve: %1.</translation>
    </message>
    <message>
        <source>Rows whose label marks their answer as bad, and that are left out: %1.</source>
        <translation>Filas cuya etiqueta marca su respuesta como mala, y que se omiten: %1.</translation>
    </message>
    <message>
        <source>an answer is empty. Fill it in</source>
        <translation>una respuesta está vacía. Complétela</translation>
    </message>
    <message>
        <source>the chat template cannot write several tool calls in one answer. Give each its own</source>
        <translation>la plantilla de chat no puede escribir varias llamadas a herramientas en una respuesta. Dé a cada una la suya</translation>
    </message>
    <message>
        <source>Rows with text that the chat template drops or changes: %1.</source>
        <translation>Filas con texto que la plantilla de chat omite o cambia: %1.</translation>
    </message>
    <message>
        <source>the chat template cannot write a tool&apos;s result. Choose a model that calls tools</source>
        <translation>la plantilla de chat no puede escribir el resultado de una herramienta. Elija un modelo que llame a herramientas</translation>
    </message>
    <message>
        <source>message %1 (%2)</source>
        <translation>mensaje %1 (%2)</translation>
    </message>
    <message>
        <source>the tool %1</source>
        <translation>la herramienta %1</translation>
    </message>
    <message>
        <source>Chats with messages after the last answer that is trained, which teach nothing: %1.</source>
        <translation>Chats con mensajes tras la última respuesta entrenada, que no enseñan nada: %1.</translation>
    </message>
    <message>
        <source>the text of an answer</source>
        <translation>el texto de una respuesta</translation>
    </message>
    <message>
        <source>Chats with reasoning, which are trained with the template&apos;s option %1 on: %2.</source>
        <translation>Chats con razonamiento, que se entrenan con la opción %1 de la plantilla activada: %2.</translation>
    </message>
    <message>
        <source>Rows with text that the tokenizer turns into a special token: %1.</source>
        <translation>Filas con texto que el tokenizador convierte en un token especial: %1.</translation>
    </message>
    <message>
        <source>Rows with characters that the tokenizer does not know: %1.</source>
        <translation>Filas con caracteres que el tokenizador no conoce: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a class, but is not 0 or 1. Correct it</source>
        <translation>«%1» representa una clase, pero no es 0 ni 1. Corríjalo</translation>
    </message>
    <message>
        <source>the row is marked in several columns (%1). Set multi_label if texts have several classes, or set label_column to the one that holds the class</source>
        <translation>la fila está marcada en varias columnas (%1). Active multi_label si los textos tienen varias clases, o indique en label_column la que contiene la clase</translation>
    </message>
    <message>
        <source>Rows that have no label, and are left out: %1.</source>
        <translation>Filas que no tienen etiqueta y se omiten: %1.</translation>
    </message>
    <message>
        <source>Each row holds one word, and nothing says where a sentence ends, so each word is tagged alone. Add a column sentence_id.</source>
        <translation>Cada fila contiene una palabra y nada indica dónde termina una oración, así que cada palabra se etiqueta por separado. Añada una columna sentence_id.</translation>
    </message>
    <message>
        <source>Rows that look like a total of the others, and should then be removed: %1.</source>
        <translation>Filas que parecen un total de las demás y que, en tal caso, deberían quitarse: %1.</translation>
    </message>
    <message>
        <source>Rows with words that have no tag, and are no targets: %1.</source>
        <translation>Filas con palabras que no tienen etiqueta y no son objetivos: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list in which ... stands for items that were left out. Save it whole; in NumPy, use tolist()</source>
        <translation>«%1» contiene una lista en la que ... sustituye a elementos omitidos. Guárdela entera; en NumPy, use tolist()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 in place of a value. Correct the formula, or save the workbook from a spreadsheet program</source>
        <translation>«%1» contiene %2 en lugar de un valor. Corrija la fórmula, o guarde el libro desde un programa de hojas de cálculo</translation>
    </message>
    <message>
        <source>No row of %1 has a label. Choose a file with labels, or set label_column.</source>
        <translation>Ninguna fila de %1 tiene etiqueta. Elija un archivo con etiquetas o defina label_column.</translation>
    </message>
    <message>
        <source>%1 holds too many values to be a settings file. Give data as train_file.</source>
        <translation>%1 tiene demasiados valores para ser un archivo de ajustes. Indique los datos en train_file.</translation>
    </message>
    <message>
        <source>%1: two columns are named &quot;%2&quot;. Rename one, or set header to false if the file has none.</source>
        <translation>%1: dos columnas se llaman «%2». Renombre una, o ponga header en false si el archivo no tiene cabecera.</translation>
    </message>
    <message>
        <source>%1: the row has more than %2 cells. Keep the columns that you train on.</source>
        <translation>%1: la fila tiene más de %2 celdas. Deje solo las columnas con las que entrena.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet or an archive under another name. Unpack it, or give it its own extension, such as .xlsx.</source>
        <translation>%1 es una hoja de cálculo o un archivo comprimido con otro nombre. Descomprímalo, o póngale su extensión, como .xlsx.</translation>
    </message>
    <message>
        <source>%1 (use_peft is off)</source>
        <translation>%1 (use_peft está desactivado)</translation>
    </message>
    <message>
        <source>%1 has a password, or is in Excel&apos;s old format. Save it as .xlsx, with no password.</source>
        <translation>%1 tiene contraseña o está en el formato antiguo de Excel. Guárdelo como .xlsx, sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is not a whole .xlsx workbook (%2). Copy it again, or save it again as .xlsx.</source>
        <translation>%1 no es un libro .xlsx completo (%2). Cópielo de nuevo, o vuelva a guardarlo como .xlsx.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than Truestep reads of a workbook. Save the sheet as .csv, in UTF-8.</source>
        <translation>%1 ocupa, descomprimido, más de lo que Truestep lee de un libro. Guarde la hoja como .csv, en UTF-8.</translation>
    </message>
    <message>
        <source>%1 has several sheets with data. Set sheet to one of: %2.</source>
        <translation>%1 tiene varias hojas con datos. Ponga en sheet una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 names no base model. Set base_model_name_or_path in it.</source>
        <translation>%1 no indica ningún modelo base. Defina base_model_name_or_path en él.</translation>
    </message>
    <message>
        <source>The base of the adapter %1 is an adapter too. Merge that one first.</source>
        <translation>La base del adaptador %1 también es un adaptador. Fusione ese primero.</translation>
    </message>
    <message>
        <source>%1 has an adapter_config.json, but not the adapter&apos;s weights. Download or copy it again.</source>
        <translation>%1 tiene un adapter_config.json, pero no los pesos del adaptador. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
        <source>%1 has neither model.safetensors nor pytorch_model.bin. Save it again with transformers, or set from_scratch to true to train from random weights.</source>
        <translation>%1 no tiene model.safetensors ni pytorch_model.bin. Vuelva a guardarlo con transformers, o ponga from_scratch en true para entrenar desde pesos aleatorios.</translation>
    </message>
    <message>
        <source>%1 lacks a file that the index of its weights lists. Download or copy it again.</source>
        <translation>A %1 le falta un archivo que figura en el índice de sus pesos. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; started from an adapter, so its own fits no model that PEFT can load. Export it merged.</source>
        <translation>La ejecución «%1» partió de un adaptador, así que el suyo no encaja en ningún modelo que PEFT pueda cargar. Expórtela fusionada.</translation>
    </message>
    <message>
        <source>Truestep now reads other examples from the same files: %1 for training and %2 for evaluation, where there were %3 and %4. Rows left out as bad: %5. The run goes on with its settings, which now give %6 steps in all, but its metrics may not compare with the earlier ones.</source>
        <translation>Truestep lee ahora otros ejemplos de los mismos archivos: %1 para el entrenamiento y %2 para la evaluación, donde había %3 y %4. Filas omitidas por erróneas: %5. La ejecución continúa con sus ajustes, que ahora dan %6 pasos en total, pero sus métricas pueden no ser comparables con las anteriores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several answers. Keep the one to learn</source>
        <translation>&quot;%1&quot; contiene varias respuestas. Conserve la que se debe aprender</translation>
    </message>
    <message>
        <source>Chats with a message of an unusual role, which is not trained: %1.</source>
        <translation>Chats con un mensaje de un rol inusual, que no se entrena: %1.</translation>
    </message>
    <message>
        <source>Chats in which a message of the user is empty: %1.</source>
        <translation>Chats en los que un mensaje del usuario está vacío: %1.</translation>
    </message>
    <message>
        <source>The column with the question, or several to join, with commas between them. Left empty, it is guessed from the header.</source>
        <translation>La columna con la pregunta, o varias separadas por comas, que se unen. Si se deja vacía, se deduce del encabezado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds messages, to which no other column can be joined. Name it alone in prompt_column.</source>
        <translation>«%1» contiene mensajes, a los que no se puede unir otra columna. Indique solo esa en prompt_column.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 marks spans of characters, and tagging needs a tag for each word. Export the data as CoNLL, or as lists of words and tags.</source>
        <translation>La columna «%1» de %2 marca intervalos de caracteres, y el etiquetado necesita una etiqueta por palabra. Exporte los datos como CoNLL o como listas de palabras y etiquetas.</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect on the task %2.</source>
        <translation>%1 está definido, pero no afecta a la tarea %2.</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>Tamaño en disco</translation>
    </message>
    <message>
        <source>All runs take %1 on disk, and the cache %2. &quot;truestep clean&quot; frees checkpoints.</source>
        <translation>Todas las ejecuciones ocupan %1 en disco, y la caché %2. «truestep clean» libera puntos de control.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1. What was written is incomplete.</source>
        <translation>No se puede escribir la salida: %1. Lo escrito está incompleto.</translation>
    </message>
    <message>
        <source>%1 Remove them? [y/N]</source>
        <translation>%1 ¿Eliminarlos? [y/N]</translation>
    </message>
    <message>
        <source>Freed %1</source>
        <translation>Se liberaron %1</translation>
    </message>
    <message>
        <source>A launcher has started this as process %1 of %2. It waits for the others, which meet at %3, port %4.</source>
        <translation>Un lanzador inició esto como el proceso %1 de %2. Espera a los demás, que se reúnen en %3, puerto %4.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. Use a folder on a file system that has file locks.</source>
        <translation>No se puede bloquear %1: %2. Use una carpeta en un sistema de archivos con bloqueos.</translation>
    </message>
    <message>
        <source>Checking the saved weights</source>
        <translation>Comprobando los pesos guardados</translation>
    </message>
    <message>
        <source>The name holds a line break or another control character. Remove it.</source>
        <translation>El nombre contiene un salto de línea u otro carácter de control. Quítelo.</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept. auto keeps two, and only the last once the run has finished. 0 keeps all. The best weights are always kept.</source>
        <translation>Cuántos de los puntos de control más recientes se conservan. auto conserva dos, y solo el último al terminar la ejecución. 0 los conserva todos. Los mejores pesos se conservan siempre.</translation>
    </message>
    <message>
        <source>A token cache is damaged. Empty the folder cache in TRUESTEP_HOME.</source>
        <translation>Una caché de tokens está dañada. Vacíe la carpeta cache de TRUESTEP_HOME.</translation>
    </message>
    <message>
        <source>%1, or a file that is read with it, changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1, o un archivo que se lee con él, cambió durante la lectura. Reinténtelo cuando nada escriba en él.</translation>
    </message>
    <message>
        <source>The run failed while its data and model were being read.</source>
        <translation>La ejecución falló al leer sus datos y su modelo.</translation>
    </message>
    <message>
        <source>%1 The adapter names its base as %2. Load it from the folder that holds that, or give PEFT the base model.</source>
        <translation>%1 El adaptador indica %2 como su base. Cárguelo desde la carpeta que la contiene, o pase a PEFT el modelo base.</translation>
    </message>
    <message>
        <source>%1 is not a file. Choose another name.</source>
        <translation>%1 no es un archivo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is an input of the run &quot;%2&quot;, so an export never replaces it. Choose another name.</source>
        <translation>%1 es una entrada de la ejecución «%2», y una exportación nunca la reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is one of Truestep&apos;s own files, so an export never replaces it. Choose another name.</source>
        <translation>%1 es un archivo propio de Truestep, y una exportación nunca lo reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export as Truestep wrote it. Choose another name, or add --force to replace it.</source>
        <translation>%1 existe y no es una exportación anterior sin modificar. Elija otro nombre, o añada --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>The run log was lost, and this run had no backup. Its settings and weights were restored, but not all of its curves.</source>
        <translation>El registro se perdió y esta ejecución no tenía copia de seguridad. Se restauraron sus ajustes y sus pesos, pero no todas sus curvas.</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. End the query that another program has open on it.</source>
        <translation>No se puede usar el registro %1: %2. Termine la consulta que otro programa tiene abierta en él.</translation>
    </message>
    <message>
        <source>The run log %1 is damaged: %2. Start Truestep again, which rebuilds it if it may write there.</source>
        <translation>El registro %1 está dañado: %2. Reinicie Truestep, que lo reconstruye si puede escribir allí.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has settings that this Truestep does not know: %2. Update Truestep.</source>
        <translation>La ejecución «%1» tiene ajustes que este Truestep no conoce: %2. Actualice Truestep.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has not been evaluated after any step of its own. Export its last model.</source>
        <translation>La ejecución «%1» no se evaluó tras ningún paso propio. Exporte su último modelo.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; does not have the weights of its best evaluation, at step %2. Export its last model.</source>
        <translation>La ejecución «%1» no tiene los pesos de su mejor evaluación, en el paso %2. Exporte su último modelo.</translation>
    </message>
    <message>
        <source>The weights of step %1 are not as they were saved: %2 has changed. Restore it, or train the run again.</source>
        <translation>Los pesos del paso %1 no están como se guardaron: %2 cambió. Restáurelo, o entrene la ejecución de nuevo.</translation>
    </message>
    <message>
        <source>Waiting for another program to end its query on the run log</source>
        <translation>Esperando a que otro programa termine su consulta del registro</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has finished. To train further, branch from it with more epochs: truestep train --parent %2 --num_train_epochs N</source>
        <translation>La ejecución «%1» ha terminado. Para seguir entrenando, ramifíquela con más épocas: truestep train --parent %2 --num_train_epochs N</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, %2, which is gone. Put it back, or put a link to it there.</source>
        <translation>La ejecución «%1» necesita su modelo de partida, %2, que ya no está. Devuélvalo a su sitio, o ponga allí un enlace a él.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, and %2 has changed since. Restore it, or train the run again.</source>
        <translation>La ejecución «%1» necesita su modelo de partida, y %2 ha cambiado desde entonces. Restáurelo, o entrene la ejecución de nuevo.</translation>
    </message>
    <message>
        <source>The run has reached step %1, but its newest saved weights are those of step %2, so they answer.</source>
        <translation>La ejecución llegó al paso %1, pero sus últimos pesos guardados son los del paso %2, y son los que responden.</translation>
    </message>
    <message>
        <source>The %3 runs of the sweep may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>Las %3 ejecuciones del barrido pueden ocupar %1, y el disco tiene %2 libres. Libere espacio, o ponga TRUESTEP_HOME en otro disco.</translation>
    </message>
    <message>
        <source>%1 changed while it was being loaded. Try again once nothing writes to it.</source>
        <translation>%1 cambió mientras se cargaba. Reinténtelo cuando nada escriba en él.</translation>
    </message>
    <message>
        <source>Cannot listen at %1, port %2: %3. Choose another MASTER_PORT.</source>
        <translation>No se puede escuchar en %1, puerto %2: %3. Elija otro MASTER_PORT.</translation>
    </message>
    <message>
        <source>%1 has %2, but %3 does not serve it. Try again later, or check HF_ENDPOINT.</source>
        <translation>%1 tiene %2, pero %3 no lo entrega. Inténtelo más tarde o revise HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>The Hub has no public model &quot;%1&quot;. Check the id; for a private or gated model, unset HF_HUB_DISABLE_IMPLICIT_TOKEN.</source>
        <translation>El Hub no tiene ningún modelo público «%1». Revise el id; para un modelo privado o restringido, elimine HF_HUB_DISABLE_IMPLICIT_TOKEN.</translation>
    </message>
    <message>
        <source>The Hub cannot be reached to ask whether %1 has %2. Try again later, or set HF_HUB_OFFLINE=1 to use the cached files as they are.</source>
        <translation>No se puede conectar con el Hub para saber si %1 tiene %2. Inténtelo más tarde o defina HF_HUB_OFFLINE=1 para usar los archivos de la caché tal como están.</translation>
    </message>
    <message>
        <source>%1 is not in the Hub cache, and %2 is set. Unset it, or give a model folder.</source>
        <translation>%1 no está en la caché del Hub y %2 está definida. Elimine la variable o indique una carpeta de modelo.</translation>
    </message>
    <message>
        <source>Only a part of %1 is in the Hub cache, and %2 is set. Unset it to download the rest.</source>
        <translation>Solo una parte de %1 está en la caché del Hub y %2 está definida. Elimine la variable para descargar el resto.</translation>
    </message>
    <message>
        <source>%1 is not a proxy that Truestep can use. Write it as http://host:port or socks5://host:port, and percent-encode any password.</source>
        <translation>%1 no es un proxy que Truestep pueda usar. Escríbalo como http://host:port o socks5://host:port, con la contraseña en codificación porcentual.</translation>
    </message>
    <message>
        <source>%1 is %2, which holds no PEM certificate. Correct it or unset it.</source>
        <translation>%1 es %2, que no contiene ningún certificado PEM. Corrija o elimine la variable.</translation>
    </message>
    <message>
        <source>%1 of %2 is not in the Hub cache, and %3 cannot be written. Set HF_HUB_CACHE to a folder that you can write.</source>
        <translation>%1 de %2 no está en la caché del Hub y no se puede escribir en %3. Defina HF_HUB_CACHE con una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is training, and will replace this model. Wait for it, or start from one of its checkpoints.</source>
        <translation>La ejecución «%1» se está entrenando y reemplazará este modelo. Espere a que termine, o parta de uno de sus puntos de control.</translation>
    </message>
    <message>
        <source>Use the best model</source>
        <translation>Usar el mejor modelo</translation>
    </message>
    <message>
        <source>%1 is the data of the run &quot;%2&quot;, and would be deleted too. Move it first.</source>
        <translation>%1 son los datos de la ejecución «%2», y también se eliminarían. Muévalos antes.</translation>
    </message>
    <message>
        <source>The weights of the run &quot;%1&quot; are gone from its folder. Put them back, or train the run again.</source>
        <translation>Los pesos de la ejecución «%1» ya no están en su carpeta. Devuélvalos, o entrene la ejecución de nuevo.</translation>
    </message>
    <message>
        <source>%1 is among a run&apos;s weights, where Truestep replaces and removes files. Choose another place.</source>
        <translation>%1 está entre los pesos de una ejecución, donde Truestep reemplaza y elimina archivos. Elija otro lugar.</translation>
    </message>
    <message>
        <source>Starts from the beginning, since &quot;%1&quot; has no checkpoint to go on from.</source>
        <translation>Empieza desde el principio, pues «%1» no tiene un punto de control desde el que seguir.</translation>
    </message>
    <message>
        <source>The parent has no checkpoint up to step %1, so the branch trains from the beginning.</source>
        <translation>La ejecución de origen no tiene ningún punto de control hasta el paso %1, así que la rama entrena desde el principio.</translation>
    </message>
    <message>
        <source>Nothing new for %1: run %2 has it all, up to step %3.</source>
        <translation>Nada nuevo para %1: la ejecución %2 ya lo tiene todo, hasta el paso %3.</translation>
    </message>
    <message>
        <source>Files that were added to %1 or edited there have been moved to %2.</source>
        <translation>Los archivos añadidos o editados en %1 se han movido a %2.</translation>
    </message>
    <message>
        <source>The adapter %1 was trained on other weights than its base model has now. Restore them, or remove %2 from the adapter to use it on these.</source>
        <translation>El adaptador %1 se entrenó con pesos distintos de los que tiene ahora su modelo base. Restáurelos, o quite %2 del adaptador para usarlo con estos.</translation>
    </message>
    <message>
        <source>%1 A run goes on with the files that it began with. If you have moved one, name its new place: truestep resume %2 --train_file FILE, or --eval_file FILE.</source>
        <translation>%1 Una ejecución continúa con los archivos con los que empezó. Si ha movido alguno, indique su nueva ruta: truestep resume %2 --train_file ARCHIVO o --eval_file ARCHIVO.</translation>
    </message>
    <message>
        <source>The run log %1 is too old. Open it once with Truestep 0.3, which upgrades it.</source>
        <translation>El registro de ejecuciones %1 es demasiado antiguo. Ábralo una vez con Truestep 0.3, que lo actualiza.</translation>
    </message>
    <message>
        <source>%1 is missing, so the run cannot go on. Restore it, or start a new run from its model.</source>
        <translation>Falta %1, así que la ejecución no puede continuar. Restáurelo o inicie una nueva ejecución a partir de su modelo.</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Un texto</translation>
    </message>
    <message>
        <source>A text with the model&apos;s mask token, such as [MASK]</source>
        <translation>Un texto con el token de máscara del modelo, como [MASK]</translation>
    </message>
    <message>
        <source>The start of a text</source>
        <translation>El principio de un texto</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>Un mensaje</translation>
    </message>
    <message>
        <source>transformers has no %1 model for this task, so it could not load the result. Choose another model, or another task.</source>
        <translation>transformers no tiene un modelo %1 para esta tarea, así que no podría cargar el resultado. Elija otro modelo u otra tarea.</translation>
    </message>
    <message>
        <source>LoRA dropout</source>
        <translation>Dropout de LoRA</translation>
    </message>
    <message>
        <source>The share of each adapter&apos;s inputs that is dropped in training.</source>
        <translation>La proporción de las entradas de cada adaptador que se descarta durante el entrenamiento.</translation>
    </message>
    <message>
        <source>The weights in %1 were overwritten, and the saved model needs them. Restore them, and try again.</source>
        <translation>Los pesos de %1 se sobrescribieron y el modelo guardado los necesita. Restáurelos y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>--show is %1, and the last example is number %2.</source>
        <translation>--show es %1, y el último ejemplo es el número %2.</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Move its system text to the start of the first user message</source>
        <translation>la plantilla de chat rechaza la fila (%1). Mueva su texto de sistema al principio del primer mensaje del usuario</translation>
    </message>
    <message>
        <source>the chat template cannot write this tool call. Write it in the answer&apos;s text as the model does, or choose another model</source>
        <translation>la plantilla de chat no puede escribir esta llamada a una herramienta. Escríbala en el texto de la respuesta como lo hace el modelo, o elija otro modelo</translation>
    </message>
    <message>
        <source>The adapter %1 names the folder %2 as its base, which is not there. Correct base_model_name_or_path in its adapter_config.json.</source>
        <translation>El adaptador %1 indica como base la carpeta %2, que no existe. Corrija base_model_name_or_path en su adapter_config.json.</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect while lora_rank is 0.</source>
        <translation>%1 está definido, pero no tiene efecto mientras lora_rank sea 0.</translation>
    </message>
    <message>
        <source>The model has no head for this task that transformers loads, so a new one starts from random weights. It needs much more text than a trained one.</source>
        <translation>El modelo no tiene una cabeza para esta tarea que transformers cargue, así que una nueva empieza con pesos aleatorios. Necesita mucho más texto que una ya entrenada.</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>Elegido automáticamente:</translation>
    </message>
    <message>
        <source>model is not set. These suit the data and this machine:%1</source>
        <translation>model no está definido. Estos son adecuados para los datos y este equipo:%1</translation>
    </message>
    <message>
        <source>For %1, in English:</source>
        <translation>Para %1, en inglés:</translation>
    </message>
    <message>
        <source>For %1, in any language:</source>
        <translation>Para %1, en cualquier idioma:</translation>
    </message>
    <message>
        <source>For the next run:%1</source>
        <translation>Para la próxima ejecución:%1</translation>
    </message>
    <message>
        <source>Against &quot;%1&quot;, with 95% paired bootstrap intervals:</source>
        <translation>Frente a «%1», con intervalos bootstrap pareados del 95%:</translation>
    </message>
    <message>
        <source>--minutes is &quot;%1&quot;. Give a number above 0.</source>
        <translation>--minutes es «%1». Indique un número mayor que 0.</translation>
    </message>
    <message>
        <source>class_weights has &quot;%1&quot;. Write none, balanced, or classes with weights above 0, as in fraud: 10, other: 1.</source>
        <translation>class_weights contiene «%1». Escriba none, balanced o clases con pesos mayores que 0, como fraud: 10, other: 1.</translation>
    </message>
    <message>
        <source>class_weights names &quot;%1&quot;, which is not a class. Choose among: %2.</source>
        <translation>class_weights nombra «%1», que no es una clase. Elija entre: %2.</translation>
    </message>
    <message>
        <source>eval_rows lists every row, which leaves none to train on.</source>
        <translation>eval_rows lista todas las filas y no deja ninguna para entrenar.</translation>
    </message>
    <message>
        <source>%2 names line %1, where no training example starts. Take it off the list.</source>
        <translation>%2 nombra la línea %1, donde no empieza ningún ejemplo de entrenamiento. Quítela de la lista.</translation>
    </message>
    <message>
        <source>The file has a tag for each word.</source>
        <translation>El archivo tiene una etiqueta por palabra.</translation>
    </message>
    <message>
        <source>The file has prompts with answers.</source>
        <translation>El archivo tiene instrucciones con respuestas.</translation>
    </message>
    <message>
        <source>The file has text and no labels.</source>
        <translation>El archivo tiene texto y ninguna etiqueta.</translation>
    </message>
    <message>
        <source>Each text has a list of classes.</source>
        <translation>Cada texto tiene una lista de clases.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds many different numbers.</source>
        <translation>La columna «%1» contiene muchos números distintos.</translation>
    </message>
    <message>
        <source>No column points to another task.</source>
        <translation>Ninguna columna indica otra tarea.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds classes.</source>
        <translation>La columna «%1» contiene clases.</translation>
    </message>
    <message>
        <source>%1 is the file that is being read. Choose another name.</source>
        <translation>%1 es el archivo que se está leyendo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2. Blank ones, with no prediction: %3.</source>
        <translation>Se escribió %1. Filas: %2. Vacías, sin predicción: %3.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2.</source>
        <translation>Se escribió %1. Filas: %2.</translation>
    </message>
    <message>
        <source>The answers do not match the rows of %1 one to one. Predict without --output.</source>
        <translation>Las respuestas no corresponden una a una con las filas de %1. Prediga sin --output.</translation>
    </message>
    <message>
        <source>A corrected copy needs one training file with one label column. Export the list instead, and correct the files by hand.</source>
        <translation>Una copia corregida requiere un solo archivo de entrenamiento con una columna de etiquetas. Exporte la lista y corrija los archivos a mano.</translation>
    </message>
    <message>
        <source>%1 is not a kind of table that Truestep writes. End its name in .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>%1 no es un tipo de tabla que Truestep escriba. Termine su nombre en .csv, .tsv, .xlsx o .jsonl.</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 rows. Write a .csv file instead.</source>
        <translation>Una hoja admite como máximo %1 filas. Escriba un archivo .csv.</translation>
    </message>
    <message>
        <source>Row %1 has a cell of more than %2 characters, which a worksheet cannot hold. Write a .csv file instead.</source>
        <translation>La fila %1 tiene una celda de más de %2 caracteres, que no cabe en una hoja. Escriba un archivo .csv.</translation>
    </message>
    <message>
        <source>A tenth of the run, so that the first steps do no harm.</source>
        <translation>Una décima parte de la ejecución, para que los primeros pasos no hagan daño.</translation>
    </message>
    <message>
        <source>It gives %1 steps an epoch.</source>
        <translation>Da %1 pasos por época.</translation>
    </message>
    <message>
        <source>For %1 examples. Fewer examples need more passes.</source>
        <translation>Para %1 ejemplos. Menos ejemplos requieren más pasadas.</translation>
    </message>
    <message>
        <source>For a model of width %1. Wider models need lower rates.</source>
        <translation>Para un modelo de anchura %1. Los modelos más anchos requieren tasas menores.</translation>
    </message>
    <message>
        <source>For random weights of width %1.</source>
        <translation>Para pesos aleatorios de anchura %1.</translation>
    </message>
    <message>
        <source>For adapters on a model of width %1, which need more than its own weights.</source>
        <translation>Para adaptadores en un modelo de anchura %1, que requieren más que sus propios pesos.</translation>
    </message>
    <message>
        <source>Random weights give nothing to fit it to.</source>
        <translation>Con pesos aleatorios no hay nada a lo que ajustarla.</translation>
    </message>
    <message>
        <source>There are too many classes to fit it quickly.</source>
        <translation>Hay demasiadas clases para ajustarla rápido.</translation>
    </message>
    <message>
        <source>Training starts from what the frozen model can already do.</source>
        <translation>El entrenamiento parte de lo que el modelo congelado ya sabe hacer.</translation>
    </message>
    <message>
        <source>It limits the harm of wrong labels.</source>
        <translation>Limita el daño de las etiquetas erróneas.</translation>
    </message>
    <message>
        <source>One class is far more common than the others.</source>
        <translation>Una clase es mucho más frecuente que las demás.</translation>
    </message>
    <message>
        <source>Five evaluations to pick the best model from.</source>
        <translation>Cinco evaluaciones entre las que elegir el mejor modelo.</translation>
    </message>
    <message>
        <source>Once an epoch.</source>
        <translation>Una vez por época.</translation>
    </message>
    <message>
        <source>It counts rare classes as much as common ones.</source>
        <translation>Cuenta las clases raras tanto como las frecuentes.</translation>
    </message>
    <message>
        <source>It counts whole entities.</source>
        <translation>Cuenta entidades completas.</translation>
    </message>
    <message>
        <source>It counts each class of each text.</source>
        <translation>Cuenta cada clase de cada texto.</translation>
    </message>
    <message>
        <source>It varies least by chance.</source>
        <translation>Es la que menos varía por azar.</translation>
    </message>
    <message>
        <source>Stopping early needs evaluations. Give an eval_file, or raise eval_fraction.</source>
        <translation>La parada temprana requiere evaluaciones. Indique un eval_file o aumente eval_fraction.</translation>
    </message>
    <message>
        <source>Scoring, micro-batch %1 of %2</source>
        <translation>Puntuando, microlote %1 de %2</translation>
    </message>
    <message>
        <source>Training all weights of a model this large takes about %1 of memory. LoRA usually does as well on a small data set, in a fraction of it.</source>
        <translation>Entrenar todos los pesos de un modelo tan grande ocupa unos %1 de memoria. Con pocos datos, LoRA suele rendir igual con una fracción.</translation>
    </message>
    <message>
        <source>the quickest</source>
        <translation>el más rápido</translation>
    </message>
    <message>
        <source>larger, and often better</source>
        <translation>más grande y a menudo mejor</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>The model&apos;s trained head (%1) does not fit this task and these labels, so a new one takes its place.</source>
        <translation>La cabeza entrenada del modelo (%1) no sirve para esta tarea y estas etiquetas, así que una nueva ocupa su lugar.</translation>
    </message>
    <message>
        <source>The classes are imbalanced: %1 of %2 training examples are &quot;%3&quot;. Accuracy would flatter the model, so its score is macro F1.</source>
        <translation>Las clases están desequilibradas: %1 de %2 ejemplos de entrenamiento son «%3». La exactitud favorecería al modelo, así que se puntúa con F1 macro.</translation>
    </message>
    <message>
        <source>Scoring the model</source>
        <translation>Puntuando el modelo</translation>
    </message>
    <message>
        <source>No sample answers were generated. %1</source>
        <translation>No se generaron respuestas de muestra. %1</translation>
    </message>
    <message>
        <source>The test file was not scored. %1</source>
        <translation>No se puntuó el archivo de prueba. %1</translation>
    </message>
    <message>
        <source>Standard: chosen for the model and the data</source>
        <translation>Estándar: elegido según el modelo y los datos</translation>
    </message>
    <message>
        <source>Trainer&apos;s defaults</source>
        <translation>Valores predeterminados de Trainer</translation>
    </message>
    <message>
        <source>eval_rows and eval_file both say what to evaluate on. Clear one.</source>
        <translation>Tanto eval_rows como eval_file indican con qué evaluar. Borre uno.</translation>
    </message>
    <message>
        <source>class_weights and label_smoothing_factor need one class for each text. Set them to auto, or turn multi_label off.</source>
        <translation>class_weights y label_smoothing_factor requieren una clase por texto. Póngalos en auto o desactive multi_label.</translation>
    </message>
    <message>
        <source>%2 has &quot;%1&quot;. List lines, as in 17, 214. Write 2:214 for one in the second file.</source>
        <translation>%2 contiene «%1». Liste líneas, como 17, 214. Escriba 2:214 para una del segundo archivo.</translation>
    </message>
    <message>
        <source>What the model learns to do. auto tells it from the file&apos;s columns.</source>
        <translation>Lo que aprende el modelo. auto lo deduce de las columnas del archivo.</translation>
    </message>
    <message>
        <source>From every class</source>
        <translation>De cada clase</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>Filas reservadas</translation>
    </message>
    <message>
        <source>stratified holds out the same share of each class, and at least one row of each that has two.</source>
        <translation>stratified reserva la misma fracción de cada clase, y al menos una fila de cada una que tenga dos.</translation>
    </message>
    <message>
        <source>Held-out lines</source>
        <translation>Líneas reservadas</translation>
    </message>
    <message>
        <source>Lines of the training file to hold out, such as 17, 214, in place of a share.</source>
        <translation>Líneas del archivo de entrenamiento que se reservan en lugar de una fracción, como 17, 214.</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Archivo de prueba</translation>
    </message>
    <message>
        <source>Labelled examples that the run&apos;s model is scored on once, at the end. They play no part in choosing it.</source>
        <translation>Ejemplos etiquetados con los que se puntúa el modelo una vez, al final. No influyen en su elección.</translation>
    </message>
    <message>
        <source>Fitted to the data</source>
        <translation>Ajustada a los datos</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatoria</translation>
    </message>
    <message>
        <source>New head</source>
        <translation>Cabeza nueva</translation>
    </message>
    <message>
        <source>How a new head for classes, tags or a number starts. fitted trains it on the frozen model before the first step.</source>
        <translation>Cómo empieza una cabeza nueva para clases, etiquetas o un número. fitted la entrena sobre el modelo congelado antes del primer paso.</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Suavizado de etiquetas</translation>
    </message>
    <message>
        <source>The share of each label that training spreads over all classes.</source>
        <translation>La fracción de cada etiqueta que el entrenamiento reparte entre todas las clases.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Pesos de las clases</translation>
    </message>
    <message>
        <source>How much each class counts in training: none, balanced (each class as much as any other), or a list such as fraud: 10, other: 1.</source>
        <translation>Cuánto cuenta cada clase al entrenar: none, balanced (todas por igual) o una lista como fraud: 10, other: 1.</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>Respuestas de muestra</translation>
    </message>
    <message>
        <source>At the end, the model answers this many evaluation prompts, before and after training, and the answers are scored.</source>
        <translation>Al final, el modelo responde a este número de instrucciones de evaluación, antes y después de entrenar, y se puntúan las respuestas.</translation>
    </message>
    <message>
        <source>Only a run that Truestep has finished and evaluated can be improved.</source>
        <translation>Solo se puede mejorar una ejecución que Truestep haya terminado y evaluado.</translation>
    </message>
    <message>
        <source>Trial %1, with %2 s left. The best so far is &quot;%3&quot;.</source>
        <translation>Ensayo %1, quedan %2 s. La mejor hasta ahora es «%3».</translation>
    </message>
    <message>
        <source>%1 has changed since the run trained. Restore it, or train again.</source>
        <translation>%1 ha cambiado desde el entrenamiento. Restáurelo o entrene de nuevo.</translation>
    </message>
    <message>
        <source>%1 has several rows on one line, and not all were used, so they cannot be told apart. Save it as JSON Lines, and train again.</source>
        <translation>%1 tiene varias filas en una línea y no se usaron todas, así que no se pueden distinguir. Guárdelo como JSON Lines y entrene de nuevo.</translation>
    </message>
    <message>
        <source>Labels can be checked only where each text has one class or one number.</source>
        <translation>Las etiquetas solo se pueden revisar si cada texto tiene una clase o un número.</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>Revisando las etiquetas</translation>
    </message>
    <message>
        <source>The run overfitted after step %1, so the model of step %2 was kept. A shorter run may do better.</source>
        <translation>La ejecución se sobreajustó tras el paso %1, así que se conservó el modelo del paso %2. Una más corta puede ir mejor.</translation>
    </message>
    <message>
        <source>The model has overfitted: it was better at step %1 than at its end.</source>
        <translation>El modelo se ha sobreajustado: era mejor en el paso %1 que al final.</translation>
    </message>
    <message>
        <source>The model was still improving when the run ended.</source>
        <translation>El modelo seguía mejorando cuando terminó la ejecución.</translation>
    </message>
    <message>
        <source>The model is not clearly better than always answering with the commonest class. It may need more examples, or other settings.</source>
        <translation>El modelo no es claramente mejor que responder siempre con la clase más frecuente. Quizá necesite más ejemplos u otros ajustes.</translation>
    </message>
    <message>
        <source>Training did not improve on the model that it started from. More examples, or corrected labels, are the likeliest help.</source>
        <translation>El entrenamiento no mejoró el modelo de partida. Lo más probable es que ayuden más ejemplos o etiquetas corregidas.</translation>
    </message>
    <message>
        <source>The model never predicts these classes: %1. More examples of them would help most.</source>
        <translation>El modelo nunca predice estas clases: %1. Lo que más ayudaría son más ejemplos de ellas.</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Coincidencia exacta</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Fitting the head to the frozen model</source>
        <translation>Ajustando la cabeza al modelo congelado</translation>
    </message>
    <message>
        <source>The model&apos;s outputs are not finite before any step. Check its weights, or set precision to fp32.</source>
        <translation>Las salidas del modelo no son finitas antes del primer paso. Revise sus pesos o ponga precision en fp32.</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>Se puntuó %1</translation>
    </message>
    <message>
        <source>Wrote %1, without the rows that cannot be read: %2.</source>
        <translation>Se escribió %1, sin las filas ilegibles: %2.</translation>
    </message>
    <message>
        <source>In a run this long, tags are learnt better from it.</source>
        <translation>En una ejecución tan larga, las etiquetas se aprenden mejor así.</translation>
    </message>
    <message>
        <source>Rows checked: %1. Suspect: %2.</source>
        <translation>Filas revisadas: %1. Dudosas: %2.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename the column that is meant, or name it with --%3.</source>
        <translation>%1 no tiene la columna «%2», con la que se entrenó la ejecución. Cambie el nombre de la columna correcta o indíquela con --%3.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, so &quot;%3&quot; was read.</source>
        <translation>%1 no tiene la columna «%2», así que se leyó «%3».</translation>
    </message>
    <message>
        <source>Rows that the run also trained on, which flatters the score: %1.</source>
        <translation>Filas con las que también se entrenó, lo que infla la puntuación: %1.</translation>
    </message>
    <message>
        <source>Test examples that are also trained on, which flatters their score: %1.</source>
        <translation>Ejemplos de prueba con los que también se entrena, lo que infla su puntuación: %1.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; looks like a list of classes, but counts as a class of its own.</source>
        <translation>La etiqueta «%1» parece una lista de clases, pero cuenta como una clase propia.</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>With commas between them</source>
        <translation>Separadas por comas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Etiquetas que añadir</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Name, tags and note</source>
        <translation>Nombre, etiquetas y nota</translation>
    </message>
</context>
<context>
    <name>PreflightText</name>
    <message>
        <source>Takes about %1, and %2 of memory on each device.</source>
        <translation>Tarda unos %1, y usa %2 de memoria en cada dispositivo.</translation>
    </message>
    <message>
        <source>Takes about %1, and %2 of memory.</source>
        <translation>Tarda unos %1, y usa %2 de memoria.</translation>
    </message>
    <message>
        <source>Tokens an example: median %1, 99% within %2, longest %3.</source>
        <translation>Tokens por ejemplo: mediana %1, 99 % hasta %2, máximo %3.</translation>
    </message>
    <message>
        <source>evaluation</source>
        <translation>evaluación</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>tokens: %1</translation>
    </message>
    <message>
        <source>cut off: %1</source>
        <translation>recortados: %1</translation>
    </message>
    <message>
        <source>targets: %1</source>
        <translation>objetivos: %1</translation>
    </message>
    <message>
        <source>label: %1</source>
        <translation>etiqueta: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Supported: %1, %2 million weights</source>
        <translation>Admitido: %1, %2 millones de pesos</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 million weights, roughly %2 to train; %3</source>
        <translation>%1 millones de pesos, unos %2 de entrenamiento; %3</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Check labels</source>
        <translation>Revisar etiquetas</translation>
    </message>
    <message>
        <source>Improve this run…</source>
        <translation>Mejorar la ejecución…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Classes, the weakest first</source>
        <translation>Clases, la más débil primero</translation>
    </message>
    <message>
        <source>Most confused</source>
        <translation>Las más confundidas</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Umbrales</translation>
    </message>
    <message>
        <source>Setting unsure rows aside</source>
        <translation>Sin las filas dudosas</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>Respuestas de muestra</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>Puntuado con</translation>
    </message>
    <message>
        <source>Label a file…</source>
        <translation>Etiquetar un archivo…</translation>
    </message>
    <message>
        <source>Score a file…</source>
        <translation>Puntuar con un archivo…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Evaluation rows</source>
        <translation>Filas de evaluación</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Set up a run with the fix</source>
        <translation>Preparar una ejecución con el arreglo</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>Elija un archivo etiquetado</translation>
    </message>
    <message>
        <source>Save the labelled copy</source>
        <translation>Guardar la copia etiquetada</translation>
    </message>
    <message>
        <source>Choose a file to label</source>
        <translation>Elija un archivo para etiquetar</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>Tamaño (MB)</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Saves a checkpoint and frees the devices. Resume goes on exactly from there.</source>
        <translation>Guarda un punto de control y libera los dispositivos. Reanudar sigue exactamente desde ahí.</translation>
    </message>
    <message>
        <source>Ends the run and keeps the weights as they are.</source>
        <translation>Termina la ejecución y conserva los pesos tal como están.</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>Ejemplos vistos</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>Tokens vistos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Measure time and memory</source>
        <translation>Medir tiempo y memoria</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Queue %1 runs</source>
        <translation>Encolar %1 ejecuciones</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>Elegido automáticamente:</translation>
    </message>
    <message>
        <source>Suggested models</source>
        <translation>Modelos sugeridos</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>These runs were evaluated on different data, so their metrics do not compare: %1.</source>
        <translation>Estas ejecuciones se evaluaron con datos distintos, así que sus métricas no son comparables: %1.</translation>
    </message>
    <message>
        <source>From &quot;%2&quot; to &quot;%1&quot;, on the same evaluation rows, with 95% paired bootstrap intervals:</source>
        <translation>De «%2» a «%1», con las mismas filas de evaluación e intervalos bootstrap pareados del 95 %:</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), a clear difference.</source>
        <translation>%1: %2 (de %3 a %4), una diferencia clara.</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), which may be chance.</source>
        <translation>%1: %2 (de %3 a %4), que puede ser azar.</translation>
    </message>
    <message>
        <source>%1, trained with Truestep for %2 steps on %3 examples.</source>
        <translation>%1, entrenado con Truestep durante %2 pasos con %3 ejemplos.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>Ajustes distintos de los predeterminados</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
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
        <translation>Pérdida de entrenamiento</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Norma del gradiente</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Evaluation loss</source>
        <translation>Pérdida de evaluación</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>%1: %2% of %3</source>
        <translation>%1: %2 % de %3</translation>
    </message>
    <message>
        <source>Pausing, and saving a checkpoint</source>
        <translation>Pausando y guardando un punto de control</translation>
    </message>
    <message>
        <source>Stopping, and saving the weights</source>
        <translation>Deteniendo y guardando los pesos</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importada de %1</translation>
    </message>
    <message>
        <source>Waiting for the runs before it</source>
        <translation>Esperando a las ejecuciones anteriores</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin iniciar</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Época %1 de %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>evaluating, micro-batch %1 of %2</source>
        <translation>evaluando, microlote %1 de %2</translation>
    </message>
    <message>
        <source>micro-batch %1 of %2</source>
        <translation>microlote %1 de %2</translation>
    </message>
    <message>
        <source>ended early, for want of a new best</source>
        <translation>terminó antes, por falta de mejora</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Model kept</source>
        <translation>Modelo conservado</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>Mejor evaluación</translation>
    </message>
    <message>
        <source>Step %1, by %2</source>
        <translation>Paso %1, según %2</translation>
    </message>
    <message>
        <source>Last training loss</source>
        <translation>Última pérdida de entrenamiento</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>Ejemplos vistos</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>Tokens vistos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 tokens/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>Model folder</source>
        <translation>Carpeta del modelo</translation>
    </message>
    <message>
        <source>Unknown settings</source>
        <translation>Ajustes desconocidos</translation>
    </message>
    <message>
        <source>Model weights</source>
        <translation>Pesos del modelo</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>sin evaluar</translation>
    </message>
    <message>
        <source>Checkpoints take about %1 that can be freed. Models and the best weights stay, and unfinished runs can still resume. A branch of a finished run would start from the beginning.</source>
        <translation>Los puntos de control ocupan unos %1 que se pueden liberar. Los modelos y los mejores pesos se conservan, y las ejecuciones sin terminar aún se pueden reanudar. Una rama de una ejecución terminada empezaría desde el principio.</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; (%2) to &quot;%3&quot; (%4), on %5, with 95% paired bootstrap intervals:</source>
        <translation>De «%1» (%2) a «%3» (%4), con %5, con intervalos bootstrap pareados del 95%:</translation>
    </message>
    <message>
        <source>%1 on the test file</source>
        <translation>%1 en el archivo de prueba</translation>
    </message>
    <message>
        <source>%1 at step %2 (at the start: %3)</source>
        <translation>%1 en el paso %2 (al principio: %3)</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>The trained model is in %1</source>
        <translation>El modelo entrenado está en %1</translation>
    </message>
    <message>
        <source>The model of step %1 is in %2</source>
        <translation>El modelo del paso %1 está en %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>At cursor</source>
        <translation>En el cursor</translation>
    </message>
</context>
<context>
    <name>SettingField</name>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Menos ajustes</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>The step&apos;s examples</source>
        <translation>Los ejemplos del paso</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>El ejemplo seleccionado</translation>
    </message>
    <message>
        <source>Branch without these rows…</source>
        <translation>Ramificar sin estas filas…</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Ramificar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>El paso anterior</translation>
    </message>
    <message>
        <source>The step after</source>
        <translation>El paso siguiente</translation>
    </message>
    <message>
        <source>Fills in the form to go on from before this step, with any setting that you change.</source>
        <translation>Rellena el formulario para continuar desde antes de este paso, con los ajustes que cambie.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>no finito</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>A branch goes on from the checkpoint of step %1.</source>
        <translation>Una rama continúa desde el punto de control del paso %1.</translation>
    </message>
    <message>
        <source>There is no checkpoint before this step, so a branch starts from the beginning.</source>
        <translation>No hay ningún punto de control antes de este paso, así que una rama empieza desde el principio.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 runs compared</source>
        <translation>Comparación de %1 ejecuciones</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>pasos: %1</translation>
    </message>
    <message>
        <source>last training loss: %1</source>
        <translation>última pérdida de entrenamiento: %1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Sin entrenar</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The last evaluations</source>
        <translation>Las últimas evaluaciones</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Steps and batches</source>
        <translation>Pasos y lotes</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>Ajustes distintos de los predeterminados</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>Ajustes que difieren</translation>
    </message>
    <message>
        <source>%1 examples of %2 (XXH3 %3)</source>
        <translation>%1 ejemplos de %2 (XXH3 %3)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Datos de entrenamiento</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>Datos de evaluación</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importada de</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Data, model and hardware</source>
        <translation>Datos, modelo y hardware</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The hardest evaluation examples of %1</source>
        <translation>Los ejemplos de evaluación más difíciles de %1</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Para repetirla</translation>
    </message>
</context>
<context>
    <name>SuspectsView</name>
    <message>
        <source>Suspect labels</source>
        <translation>Etiquetas dudosas</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>El ejemplo seleccionado</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>Save and train again…</source>
        <translation>Guardar y reentrenar…</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>Nueva etiqueta</translation>
    </message>
    <message>
        <source>Change to… (C)</source>
        <translation>Cambiar a… (C)</translation>
    </message>
    <message>
        <source>Saves a corrected copy, and trains on it with the same settings and held-out rows.</source>
        <translation>Guarda una copia corregida y entrena con ella con los mismos ajustes y filas reservadas.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Aceptar (A)</translation>
    </message>
    <message>
        <source>Keep (K)</source>
        <translation>Mantener (K)</translation>
    </message>
    <message>
        <source>Drop (D)</source>
        <translation>Descartar (D)</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>Revisando las etiquetas…</translation>
    </message>
    <message>
        <source>Suspect: %1 of %2 rows, the likeliest first. Corrected: %3. Your file is never changed.</source>
        <translation>Dudosas: %1 de %2 filas, la más probable primero. Corregidas: %3. Su archivo nunca se modifica.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one label of this run.</source>
        <translation>«%1» no corresponde a una sola etiqueta de esta ejecución.</translation>
    </message>
    <message>
        <source>Save the corrected copy</source>
        <translation>Guardar la copia corregida</translation>
    </message>
</context>
<context>
    <name>TrainingSession</name>
    <message>
        <source>To go on: truestep resume %1</source>
        <translation>Para continuar: truestep resume %1</translation>
    </message>
    <message>
        <source>Step %1: evaluation loss %2</source>
        <translation>Paso %1: pérdida de evaluación %2</translation>
    </message>
    <message>
        <source>Pausing. Press Ctrl-C again to end at once, without a checkpoint.</source>
        <translation>Pausando. Pulse Ctrl-C de nuevo para terminar ya, sin punto de control.</translation>
    </message>
    <message>
        <source>%1 left · loss %2 · %3 · %4 tokens/s</source>
        <translation>quedan %1 · pérdida %2 · %3 · %4 tokens/s</translation>
    </message>
</context>
<context>
    <name>TryView</name>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Después de entrenar</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Antes de entrenar</translation>
    </message>
    <message>
        <source>Type below, and the answer appears here.</source>
        <translation>Escriba abajo, y la respuesta aparecerá aquí.</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>Texto que probar</translation>
    </message>
    <message>
        <source>The second text</source>
        <translation>El segundo texto</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The answer repeats itself, and was cut off.</source>
        <translation>La respuesta se repite y se ha cortado.</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>Penalización por repetición</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>%1 is %2 on %3 evaluation rows.</source>
        <translation>%1: %2 en %3 filas de evaluación.</translation>
    </message>
    <message>
        <source>%1 is %2 on the %3 rows of %4.</source>
        <translation>%1: %2 en las %3 filas de %4.</translation>
    </message>
    <message>
        <source>The 95% interval is %1 to %2.</source>
        <translation>El intervalo del 95% va de %1 a %2.</translation>
    </message>
    <message>
        <source>Always answering with the commonest class gives %1.</source>
        <translation>Responder siempre con la clase más frecuente da %1.</translation>
    </message>
    <message>
        <source>The frozen model with a fitted head gives %1.</source>
        <translation>El modelo congelado con una cabeza ajustada da %1.</translation>
    </message>
    <message>
        <source>Before training it was %1.</source>
        <translation>Antes de entrenar era %1.</translation>
    </message>
    <message>
        <source>On %1 sample prompts, ROUGE-L went from %2 to %3, and exact matches from %4 to %5.</source>
        <translation>En %1 instrucciones de muestra, ROUGE-L pasó de %2 a %3 y las coincidencias exactas de %4 a %5.</translation>
    </message>
    <message>
        <source>This model has not been evaluated. Score it on a labelled file to see how good it is.</source>
        <translation>Este modelo no se ha evaluado. Puntúelo con un archivo etiquetado para ver qué tal es.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Predicted as</source>
        <translation>Predicha como</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>Probabilidad mínima</translation>
    </message>
    <message>
        <source>Rows kept</source>
        <translation>Filas conservadas</translation>
    </message>
    <message>
        <source>Their accuracy</source>
        <translation>Su exactitud</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Antes de entrenar</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Después de entrenar</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerida</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>automatic settings</source>
        <translation>ajustes automáticos</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Detenida antes</translation>
    </message>
    <message>
        <source>No other run fits in that time. This one took %1.</source>
        <translation>No cabe otra ejecución en ese tiempo. Esta duró %1.</translation>
    </message>
    <message>
        <source>No trial beat &quot;%1&quot;. More examples, or corrected labels, are the likeliest help.</source>
        <translation>Ningún ensayo superó a «%1». Lo más probable es que ayuden más ejemplos o etiquetas corregidas.</translation>
    </message>
    <message>
        <source>The winner is &quot;%1&quot;: %2 %3, against %4.</source>
        <translation>La ganadora es «%1»: %2 %3, frente a %4.</translation>
    </message>
    <message>
        <source>It was picked on the evaluation rows, which flatters it. A test file gives a fair score.</source>
        <translation>Se eligió con las filas de evaluación, lo que la favorece. Un archivo de prueba da una puntuación justa.</translation>
    </message>
</context>
<context>
    <name>truestep::ChartGrid</name>
    <message>
        <source>Curves appear here with the first step.</source>
        <translation>Las curvas aparecen aquí con el primer paso.</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Guardar gráfico</translation>
    </message>
</context>
<context>
    <name>truestep::CompareView</name>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Select two runs to compare them on the same evaluation rows.</source>
        <translation>Seleccione dos ejecuciones para compararlas con las mismas filas de evaluación.</translation>
    </message>
    <message>
        <source>Showing the newest %1 of the selected runs</source>
        <translation>Se muestran las %1 ejecuciones seleccionadas más recientes</translation>
    </message>
    <message>
        <source>Their evaluations do not compare: see Differences</source>
        <translation>Sus evaluaciones no son comparables: vea Diferencias</translation>
    </message>
    <message>
        <source>Compare on a file…</source>
        <translation>Comparar con un archivo…</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>Elija un archivo etiquetado</translation>
    </message>
</context>
<context>
    <name>truestep::ImportButton</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>A log file…</source>
        <translation>Un archivo de registro…</translation>
    </message>
    <message>
        <source>Logs of Trainer, TensorBoard or Lightning (*.json *tfevents* *.csv)</source>
        <translation>Registros de Trainer, TensorBoard o Lightning (*.json *tfevents* *.csv)</translation>
    </message>
    <message>
        <source>A folder of logs…</source>
        <translation>Una carpeta de registros…</translation>
    </message>
    <message>
        <source>Follow a folder live…</source>
        <translation>Seguir una carpeta en vivo…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Siguiendo %1</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>Dejar de seguir %1</translation>
    </message>
</context>
<context>
    <name>truestep::LivePage</name>
    <message>
        <source>New run</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Nothing is training</source>
        <translation>No se está entrenando nada</translation>
    </message>
    <message>
        <source>Start a run, and its curves appear here as it trains.</source>
        <translation>Inicie una ejecución, y sus curvas aparecerán aquí mientras entrena.</translation>
    </message>
</context>
<context>
    <name>truestep::QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Start earlier</source>
        <translation>Empezar antes</translation>
    </message>
    <message>
        <source>Start later</source>
        <translation>Empezar después</translation>
    </message>
    <message>
        <source>Pauses the run. Resume queues it again.</source>
        <translation>Pausa la ejecución. Reanudar la vuelve a poner en cola.</translation>
    </message>
</context>
<context>
    <name>truestep::RunsPage</name>
    <message>
        <source>New run</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>‹ Runs</source>
        <translation>‹ Ejecuciones</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Aún no hay ejecuciones</translation>
    </message>
    <message>
        <source>Every run that you start or import is kept here, with its curves and settings.</source>
        <translation>Aquí se guarda cada ejecución que inicie o importe, con sus curvas y ajustes.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Words, or tests such as seed=1</source>
        <translation>Palabras, o condiciones como seed=1</translation>
    </message>
    <message>
        <source>Finds words in names, models, states, tags and notes. Any setting or metric can be tested, as in learning_rate&gt;1e-4 eval/loss&lt;0.5.</source>
        <translation>Busca palabras en nombres, modelos, estados, etiquetas y notas. Se puede comprobar cualquier ajuste o métrica, como en learning_rate&gt;1e-4 eval/loss&lt;0.5.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Name, tags and note…</source>
        <translation>Nombre, etiquetas y nota…</translation>
    </message>
    <message>
        <source>Clone into the form</source>
        <translation>Clonar en el formulario</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Eliminar ejecuciones</translation>
    </message>
    <message>
        <source>This removes the log, the model and the checkpoints of %1. It cannot be undone.</source>
        <translation>Esto elimina el registro, el modelo y los puntos de control de %1. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>What all runs take on disk. Click to free the checkpoints that they can do without.</source>
        <translation>Lo que ocupan en disco todas las ejecuciones. Haga clic para liberar los puntos de control que no necesitan.</translation>
    </message>
    <message>
        <source>Free checkpoints…</source>
        <translation>Liberar puntos de control…</translation>
    </message>
    <message>
        <source>%1 on disk…</source>
        <translation>%1 en disco…</translation>
    </message>
    <message>
        <source>No checkpoints can be freed. To free more space, delete runs.</source>
        <translation>No hay puntos de control que liberar. Para ganar más espacio, elimine ejecuciones.</translation>
    </message>
    <message>
        <source>Free checkpoints</source>
        <translation>Liberar puntos de control</translation>
    </message>
</context>
<context>
    <name>truestep::RunsTable</name>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Métricas</translation>
    </message>
</context>
<context>
    <name>truestep::SettingField</name>
    <message>
        <source>Data (%1)</source>
        <translation>Datos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>truestep::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>A Hub id, such as distilbert/distilbert-base-uncased</source>
        <translation>Un id del Hub, como distilbert/distilgpt2</translation>
    </message>
    <message>
        <source>Drop a file here: CSV, Excel, JSON, Parquet, CoNLL or text</source>
        <translation>Suelte un archivo: CSV, Excel, JSON, Parquet, CoNLL o texto</translation>
    </message>
    <message>
        <source>Held out of the training file</source>
        <translation>Reservado del archivo de entrenamiento</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Cargar ajustes</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml *.json)</source>
        <translation>Ajustes (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Guardar ajustes</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml)</source>
        <translation>Ajustes (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>Ejecutar el ejemplo</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>¿Es su primera vez?</translation>
    </message>
    <message>
        <source>Watch a small model learn to sort support tickets. It takes seconds and needs no network.</source>
        <translation>Vea cómo un modelo pequeño aprende a clasificar incidencias. Tarda segundos y no necesita red.</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>no admitido</translation>
    </message>
    <message>
        <source>your run</source>
        <translation>su ejecución</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>No se puede usar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The data has not been checked. Start does that first.</source>
        <translation>Los datos no se han comprobado. Iniciar lo hace primero.</translation>
    </message>
    <message>
        <source>Arguments loaded</source>
        <translation>Argumentos cargados</translation>
    </message>
    <message>
        <source>These have no counterpart in Truestep, and were left out:</source>
        <translation>Estos no tienen equivalente en Truestep, y se omitieron:</translation>
    </message>
    <message>
        <source>Arguments that were left out</source>
        <translation>Argumentos omitidos</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Choose a training file, and Truestep suggests models for it.</source>
        <translation>Elija un archivo de entrenamiento y Truestep le sugerirá modelos.</translation>
    </message>
    <message>
        <source>Choose a model to see the rest.</source>
        <translation>Elija un modelo para ver el resto.</translation>
    </message>
</context>
</TS>
