<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnswerText</name>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 pipeline of %Ln device(s)</source>
        <translation>
            <numerusform>1 条含 %Ln 个设备的流水线</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a step, on %2.</source>
        <translation>每步 %1，使用 %2。</translation>
    </message>
    <message>
        <source>%1 a step, in micro-batches of up to %2 tokens, on %3.</source>
        <translation>每步 %1，每个微批次最多 %2 个词元，使用 %3。</translation>
    </message>
    <message>
        <source>%1 a step = %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>每步 %1 = 每微批次 %2 x 累积 %3 次 x %4。</translation>
    </message>
    <message>
        <source>%1 a step, within %2 a micro-batch x %3 accumulated x %4.</source>
        <translation>每步 %1，不超过每微批次 %2 x 累积 %3 次 x %4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 an epoch.</source>
        <translation>每轮 %1。</translation>
    </message>
    <message>
        <source>%1 an epoch, the last with %2.</source>
        <translation>每轮 %1，最后一步有 %2。</translation>
    </message>
    <message>
        <source>Nothing is held out, so there is no evaluation.</source>
        <translation>没有留出数据，因此不做评估。</translation>
    </message>
    <message>
        <source>Evaluates at the start and at the end.</source>
        <translation>在开始和结束时评估。</translation>
    </message>
    <message>
        <source>Evaluates every %1 = %2.</source>
        <translation>每 %1 = %2评估一次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) in all, in %1 on %2.</source>
        <translation>
            <numerusform>共 %Ln 步，精度 %1，设备 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) to train on, %1 to evaluate on.</source>
        <translation>
            <numerusform>%Ln 个样本用于训练，%1 个用于评估。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warms up for %Ln step(s).</source>
        <translation>
            <numerusform>预热 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Branches from run %1.</source>
        <translation>从运行 %1 分支。</translation>
    </message>
    <message>
        <source>Starts from random weights.</source>
        <translation>从随机权重开始。</translation>
    </message>
    <message>
        <source>Trains adapters of rank %1.</source>
        <translation>训练秩为 %1 的适配器。</translation>
    </message>
    <message numerus="yes">
        <source>Ends early after %Ln evaluation(s) without a new best.</source>
        <translation>
            <numerusform>连续 %Ln 次评估没有新的最佳结果则提前结束。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es).</source>
        <translation>
            <numerusform>%Ln 个类别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cut to %1 tokens.</source>
        <translation>
            <numerusform>%Ln 行被截断为 %1 个词元。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) left out.</source>
        <translation>
            <numerusform>已略过 %Ln 个错误行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Does not learn from lines %1.</source>
        <translation>不学习第 %1 行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>已略过 %Ln 个重复项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>第 %2 步：%1</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>保存图表…</translation>
    </message>
</context>
<context>
    <name>ChartBoard</name>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Draws values on a logarithmic axis.</source>
        <translation>在对数坐标轴上绘制数值。</translation>
    </message>
    <message>
        <source>Clip outliers</source>
        <translation>忽略离群值</translation>
    </message>
    <message>
        <source>Fits the axis to most values. The others run off the chart.</source>
        <translation>让坐标轴适应大多数数值，其余数值会超出图表。</translation>
    </message>
    <message>
        <source>Group seeds</source>
        <translation>按种子分组</translation>
    </message>
    <message>
        <source>Draws runs that differ only in their seed as a mean, in a band from the lowest to the highest.</source>
        <translation>将仅种子不同的运行画成平均线，并附上从最低到最高的色带。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Averages over about %1 points.</source>
        <translation>对约 %1 个点取平均。</translation>
    </message>
    <message>
        <source>Click the loss to read a step · Ctrl+wheel zooms · drag pans</source>
        <translation>点击损失曲线查看某一步 · Ctrl+滚轮缩放 · 拖动平移</translation>
    </message>
    <message>
        <source>● evaluation  ★ best  ▲ checkpoint  ◆ resume  ┊ epoch  ✕ not finite</source>
        <translation>● 评估  ★ 最佳  ▲ 检查点  ◆ 恢复  ┊ 轮次  ✕ 非有限值</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Start from the bundled example&apos;s settings.</source>
        <translation>以内置示例的设置为起点。</translation>
    </message>
    <message>
        <source>Do not measure time and memory, which needs the weights.</source>
        <translation>不测量时间和内存（测量需要权重）。</translation>
    </message>
    <message>
        <source>Print what the model sees of this example, from 1.</source>
        <translation>输出模型看到的该样本内容，从 1 开始计。</translation>
    </message>
    <message>
        <source>Train. Flags override the file.</source>
        <translation>训练。命令行选项优先于文件。</translation>
    </message>
    <message>
        <source>Check the settings and the data, without training.</source>
        <translation>检查设置和数据，不进行训练。</translation>
    </message>
    <message>
        <source>Describe every setting.</source>
        <translation>说明每一项设置。</translation>
    </message>
    <message>
        <source>Save a checkpoint, and free the run&apos;s devices.</source>
        <translation>保存检查点并释放该运行的设备。</translation>
    </message>
    <message>
        <source>Stop a run and keep its weights.</source>
        <translation>停止运行并保留其权重。</translation>
    </message>
    <message>
        <source>Delete a run, after asking.</source>
        <translation>确认后删除运行。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>不再询问。</translation>
    </message>
    <message>
        <source>List the runs, or those that match words and tests such as seed=1.</source>
        <translation>列出所有运行，或符合关键词和 seed=1 等条件的运行。</translation>
    </message>
    <message>
        <source>The facts, settings and metrics to show, with commas between them.</source>
        <translation>要显示的信息、设置和指标，用逗号分隔。</translation>
    </message>
    <message>
        <source>Rename a run, or change its tags or its note.</source>
        <translation>重命名运行，或更改其标记或备注。</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>新名称。</translation>
    </message>
    <message>
        <source>Its tags, with commas between them.</source>
        <translation>其标记，用逗号分隔。</translation>
    </message>
    <message>
        <source>Its note.</source>
        <translation>其备注。</translation>
    </message>
    <message>
        <source>Show a run&apos;s outcome and settings.</source>
        <translation>显示运行的结果和设置。</translation>
    </message>
    <message>
        <source>Write a summary, a chart, a log for other tools, or a model.</source>
        <translation>写出摘要、图表、供其他工具使用的日志或模型。</translation>
    </message>
    <message>
        <source>The file to write: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents or trainer_state.json.</source>
        <translation>要写入的文件：.html、.pdf、.md、.json、.csv、.svg、.png、.tfevents 或 trainer_state.json。</translation>
    </message>
    <message>
        <source>Put the hardest evaluation examples into the summary.</source>
        <translation>在摘要中加入最难的评估样本。</translation>
    </message>
    <message>
        <source>Write only this chart, such as loss or eval/accuracy.</source>
        <translation>只写出这张图表，例如 loss 或 eval/accuracy。</translation>
    </message>
    <message>
        <source>Write the last or the best model, to a new folder.</source>
        <translation>将最后（last）或最佳（best）模型写入新文件夹。</translation>
    </message>
    <message>
        <source>Write a LoRA run&apos;s adapter, and do not merge it.</source>
        <translation>写出 LoRA 运行的适配器，不进行合并。</translation>
    </message>
    <message>
        <source>Import logs of Trainer, TensorBoard or Lightning.</source>
        <translation>导入 Trainer、TensorBoard 或 Lightning 的日志。</translation>
    </message>
    <message>
        <source>The name for the run.</source>
        <translation>运行的名称。</translation>
    </message>
    <message>
        <source>Keep importing as the logs grow, until Ctrl-C.</source>
        <translation>随日志增长持续导入，直到按下 Ctrl-C。</translation>
    </message>
    <message>
        <source>Label a file&apos;s rows, or answer them, with a run&apos;s model. One JSON line a row.</source>
        <translation>用某次运行的模型标注或回答文件中的各行。每行输出一行 JSON。</translation>
    </message>
    <message>
        <source>The most tokens to generate for a row.</source>
        <translation>每行最多生成的词元数。</translation>
    </message>
    <message>
        <source>Above 0, draws each token instead of taking the likeliest.</source>
        <translation>大于 0 时对每个词元抽样，而不是取概率最高者。</translation>
    </message>
    <message>
        <source>The one device to use.</source>
        <translation>要使用的单个设备。</translation>
    </message>
    <message>
        <source>Also print the logits.</source>
        <translation>同时输出 logits。</translation>
    </message>
    <message>
        <source>Show a data file&apos;s rows as Truestep reads them.</source>
        <translation>按 Truestep 的读取方式显示数据文件的各行。</translation>
    </message>
    <message>
        <source>How many rows to show.</source>
        <translation>要显示的行数。</translation>
    </message>
    <message>
        <source>Truestep fine-tunes Hugging Face models. With no command, it opens its window.</source>
        <translation>Truestep 用于微调 Hugging Face 模型。不带命令时会打开窗口。</translation>
    </message>
    <message>
        <source>RUN is an id or a name. Every command takes --json and --help.</source>
        <translation>RUN 是编号或名称。每个命令都支持 --json 和 --help。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>As in transformers&apos; Trainer, in place of batch_size and micro_batch_size.</source>
        <translation>与 transformers 的 Trainer 相同，用于代替 batch_size 和 micro_batch_size。</translation>
    </message>
    <message>
        <source>The arguments do not fit the command.</source>
        <translation>参数与该命令不符。</translation>
    </message>
    <message>
        <source>List the CPU and each GPU, and say why one cannot be used.</source>
        <translation>列出 CPU 和每个 GPU，并说明无法使用的原因。</translation>
    </message>
    <message>
        <source>Compare each fused kernel with its definition, on every usable GPU.</source>
        <translation>在每个可用的 GPU 上，将各融合内核与其定义比较。</translation>
    </message>
    <message>
        <source>Above 1, makes tokens that the text already has less likely.</source>
        <translation>大于 1 时，降低文本中已有词元的概率。</translation>
    </message>
    <message>
        <source>Free the checkpoints that these runs, or all, can do without, after asking.</source>
        <translation>询问后释放这些运行（或全部运行）不再需要的检查点。</translation>
    </message>
    <message>
        <source>Replace a file that is not an earlier export. An input of a run is never replaced.</source>
        <translation>替换并非先前导出的文件。运行的输入文件绝不会被替换。</translation>
    </message>
    <message>
        <source>Go on with a run. Only its placement and the paths of its data may change.</source>
        <translation>继续一次运行。只能更改其设备分配和数据路径。</translation>
    </message>
    <message>
        <source>Start from a preset: standard, quick, low_memory or trainer.</source>
        <translation>从预设开始：standard、quick、low_memory 或 trainer。</translation>
    </message>
    <message>
        <source>Write the file&apos;s rows with their answers: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>写出文件的各行及其答案：.csv、.tsv、.xlsx 或 .jsonl。</translation>
    </message>
    <message>
        <source>Score a run&apos;s model on a labelled file.</source>
        <translation>用带标签的文件为某次运行的模型评分。</translation>
    </message>
    <message>
        <source>Also score this run, and compare the two row by row.</source>
        <translation>同时为此运行评分，并逐行比较两者。</translation>
    </message>
    <message>
        <source>List the training rows whose label is probably wrong.</source>
        <translation>列出标签可能有误的训练行。</translation>
    </message>
    <message>
        <source>How many rows to list.</source>
        <translation>要列出的行数。</translation>
    </message>
    <message>
        <source>Write the list: .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>写出列表：.csv、.tsv、.xlsx 或 .jsonl。</translation>
    </message>
    <message>
        <source>Train variations of a run, and name the best.</source>
        <translation>训练某次运行的多个变体，并指出最佳者。</translation>
    </message>
    <message>
        <source>The time that the trials may take in all.</source>
        <translation>所有试验总共可用的时间。</translation>
    </message>
    <message>
        <source>Suggest models that suit a data file and this machine.</source>
        <translation>推荐适合数据文件和本机的模型。</translation>
    </message>
</context>
<context>
    <name>DataView</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>No rows yet</source>
        <translation>还没有数据</translation>
    </message>
    <message>
        <source>Drop a data file or a folder anywhere on this window.</source>
        <translation>将数据文件或文件夹拖到此窗口的任意位置。</translation>
    </message>
    <message>
        <source>The first rows of %1, one of %2 files.</source>
        <translation>%1 的前几行，共 %2 个文件。</translation>
    </message>
    <message>
        <source>The first rows of %1.</source>
        <translation>%1 的前几行。</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to say what it holds.</source>
        <translation>点击列名以指定其用途。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Choose a model, or a preset, to see lengths in tokens and classes.</source>
        <translation>选择模型或预设后即可查看词元长度和类别。</translation>
    </message>
    <message>
        <source>Lengths and classes show once all rows have been read.</source>
        <translation>读完所有行后将显示长度和类别。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
</context>
<context>
    <name>DeviceBox</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Any free GPU</source>
        <translation>任一空闲 GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU, %1 workers</source>
        <translation>CPU，%1 个工作进程</translation>
    </message>
</context>
<context>
    <name>DeviceText</name>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>Built for CUDA %1.</source>
        <translation>为 CUDA %1 构建。</translation>
    </message>
    <message>
        <source>Built for the CPU.</source>
        <translation>为 CPU 构建。</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1.</source>
        <translation>驱动支持 CUDA %1。</translation>
    </message>
    <message>
        <source>%1 failed in %2: %3</source>
        <translation>%1 在 %2 下未通过：%3</translation>
    </message>
    <message>
        <source>Kernel checks passed: %1 of %2.</source>
        <translation>通过的内核检查：%1 项，共 %2 项。</translation>
    </message>
    <message>
        <source>Runs replace a failed kernel with its plain definition, which is slower.</source>
        <translation>运行时会用较慢的普通定义替换未通过的内核。</translation>
    </message>
    <message>
        <source>The check did not finish. %1</source>
        <translation>检查未完成。%1</translation>
    </message>
</context>
<context>
    <name>DevicesView</name>
    <message>
        <source>Where the time goes</source>
        <translation>时间分布</translation>
    </message>
    <message>
        <source>Load, %</source>
        <translation>负载（%）</translation>
    </message>
    <message>
        <source>Memory, MB</source>
        <translation>内存（MB）</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>词元/秒</translation>
    </message>
    <message>
        <source>Rank %1: %2</source>
        <translation>进程 %1：%2</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>前向与反向</translation>
    </message>
    <message>
        <source>Exchange and waiting</source>
        <translation>通信与等待</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>ErrorsView</name>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Evaluation examples</source>
        <translation>评估样本</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Last evaluation</source>
        <translation>最后一次评估</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>最佳评估</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Labelled %1 and predicted %2: %3</source>
        <translation>标签为 %1、预测为 %2：%3</translation>
    </message>
    <message>
        <source>Examples, the highest loss first: %1</source>
        <translation>样本（损失从高到低）：%1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows are labels and columns are predictions. Classes that are taken for each other stand together. Choose a cell to read its examples.</source>
        <translation>行是标签，列是预测。容易混淆的类别排在一起。选择单元格可查看其样本。</translation>
    </message>
</context>
<context>
    <name>EventsView</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Worker output</source>
        <translation>工作进程输出</translation>
    </message>
    <message>
        <source>Checkpoints, resumes and mishaps are listed here.</source>
        <translation>检查点、恢复和故障会列在这里。</translation>
    </message>
    <message>
        <source>The workers have printed nothing.</source>
        <translation>工作进程没有任何输出。</translation>
    </message>
</context>
<context>
    <name>ExampleCard</name>
    <message>
        <source>What the model sees</source>
        <translation>模型看到的内容</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Example </source>
        <translation>样本 </translation>
    </message>
    <message>
        <source>With a model and a training file, the tokens show here and their targets are underlined.</source>
        <translation>选好模型和训练文件后，这里会显示词元，目标带下划线。</translation>
    </message>
</context>
<context>
    <name>ExampleText</name>
    <message>
        <source>… %1 more tokens …</source>
        <translation>… 另有 %1 个词元 …</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>摘要…</translation>
    </message>
    <message>
        <source>Summary with the hardest examples…</source>
        <translation>含最难样本的摘要…</translation>
    </message>
    <message>
        <source>Every step…</source>
        <translation>每一步…</translation>
    </message>
    <message>
        <source>For TensorBoard…</source>
        <translation>供 TensorBoard 使用…</translation>
    </message>
    <message>
        <source>As trainer_state.json…</source>
        <translation>存为 trainer_state.json…</translation>
    </message>
    <message>
        <source>The last model…</source>
        <translation>最后的模型…</translation>
    </message>
    <message>
        <source>The best model…</source>
        <translation>最佳模型…</translation>
    </message>
    <message>
        <source>The last adapter…</source>
        <translation>最后的适配器…</translation>
    </message>
    <message>
        <source>The best adapter…</source>
        <translation>最佳适配器…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>为新文件夹命名</translation>
    </message>
    <message>
        <source>Folder (*)</source>
        <translation>文件夹 (*)</translation>
    </message>
</context>
<context>
    <name>FileWork</name>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>FindingsList</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>ImproveDialog</name>
    <message>
        <source>Truestep trains variations of this run, one after another: other learning rates, lengths and batch sizes. It stops the poor ones early, and names the best.</source>
        <translation>Truestep 会依次训练此运行的多个变体：不同的学习率、长度和批大小。它会提前停止较差的，并指出最佳者。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open the winner</source>
        <translation>打开最佳运行</translation>
    </message>
    <message>
        <source>Improve this run</source>
        <translation>改进此运行</translation>
    </message>
    <message>
        <source>Time budget (minutes)</source>
        <translation>时间预算（分钟）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LengthHistogram</name>
    <message>
        <source>Histogram of token lengths</source>
        <translation>词元长度直方图</translation>
    </message>
    <message>
        <source>%1+ tokens</source>
        <translation>%1+ 个词元</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个词元</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>limit %1 →</source>
        <translation>上限 %1 →</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>除英语外均由模型翻译</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>A run is training</source>
        <translation>有运行正在训练</translation>
    </message>
    <message>
        <source>It can go on in the background, with any runs that are queued; open Truestep again to watch. Or pause it, and resume it later.</source>
        <translation>它可以连同排队中的运行在后台继续，再次打开 Truestep 即可查看。也可以先暂停，稍后再恢复。</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>暂停并关闭</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>继续训练</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is neither queued nor training, so there is nothing to end.</source>
        <translation>运行“%1”既未排队也未在训练，无需结束。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training. Stop it first.</source>
        <translation>运行“%1”正在排队或训练。请先停止它。</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its log, model and checkpoints? [y/N]</source>
        <translation>删除“%1”及其日志、模型和检查点？[y/N]</translation>
    </message>
    <message>
        <source>Nothing was deleted. Answer y, or add --yes.</source>
        <translation>未删除任何内容。请回答 y，或加上 --yes。</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>已删除 %1</translation>
    </message>
    <message>
        <source>No runs yet. Try: truestep train --example</source>
        <translation>还没有运行。试试：truestep train --example</translation>
    </message>
    <message>
        <source>| key | default | meaning |</source>
        <translation>| 键 | 默认值 | 含义 |</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1 可选值：%2。</translation>
    </message>
    <message>
        <source>To settle it: --%1 %2</source>
        <translation>解决办法：--%1 %2</translation>
    </message>
    <message>
        <source>Classes in training: %1</source>
        <translation>训练集中的类别：%1</translation>
    </message>
    <message>
        <source>Runs in the sweep: %1. The first:</source>
        <translation>参数扫描共 %1 次运行。第一次：</translation>
    </message>
    <message>
        <source>Rows in all: %1</source>
        <translation>总行数：%1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;truestep --help&quot; lists them.</source>
        <translation>没有命令“%1”。“truestep --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>%1 Use it as: truestep %2</source>
        <translation>%1 用法：truestep %2</translation>
    </message>
    <message>
        <source>--%1 is &quot;%2&quot;. Give a whole number, at least %3.</source>
        <translation>--%1 为“%2”。请给出不小于 %3 的整数。</translation>
    </message>
    <message>
        <source>Export the model of one run, with --model last or --model best.</source>
        <translation>请用 --model last 或 --model best 导出单次运行的模型。</translation>
    </message>
    <message>
        <source>No file to write is named. Add --output summary.html, or another name.</source>
        <translation>未指定要写入的文件。请加上 --output summary.html 或其他名称。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Imported %1 as run %2, up to step %3.</source>
        <translation>已将 %1 导入为运行 %2，截至第 %3 步。</translation>
    </message>
    <message>
        <source>--temperature is &quot;%1&quot;. Give a number, at least 0.</source>
        <translation>--temperature 为“%1”。请给出不小于 0 的数。</translation>
    </message>
    <message>
        <source>Rows cut to the run&apos;s %1 tokens: %2</source>
        <translation>被截断为该运行的 %1 个词元的行数：%2</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>第 %1 行，共 %2 行</translation>
    </message>
    <message>
        <source>A sweep cannot run over several machines. Start its runs one by one.</source>
        <translation>参数扫描不能跨多台机器。请逐个启动其中的运行。</translation>
    </message>
    <message>
        <source>Looking for repeated examples</source>
        <translation>正在查找重复样本</translation>
    </message>
    <message>
        <source>Every training example is also evaluated on, so drop_duplicates leaves none. Evaluate on other rows.</source>
        <translation>所有训练样本都用于评估，drop_duplicates 之后一个也不剩。请改用其他行评估。</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>意外错误：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder, its permissions and the free space.</source>
        <translation>无法写入 %1：%2。请检查文件夹、权限和剩余空间。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>无法读取 %1：%2。请检查路径和权限。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2). Restore it or download it again.</source>
        <translation>%1 不是有效的 JSON（%2）。请恢复或重新下载。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>Micro F1</source>
        <translation>微平均 F1</translation>
    </message>
    <message>
        <source>Matthews correlation</source>
        <translation>马修斯相关系数</translation>
    </message>
    <message>
        <source>Entity F1</source>
        <translation>实体 F1</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>皮尔逊相关系数</translation>
    </message>
    <message>
        <source>Spearman correlation</source>
        <translation>斯皮尔曼相关系数</translation>
    </message>
    <message>
        <source>metric_for_best_model is &quot;%1&quot;, which this task does not have. Choose one of: %2.</source>
        <translation>metric_for_best_model 为“%1”，但此任务没有该指标。请从中选择：%2。</translation>
    </message>
    <message>
        <source>The model&apos;s type is &quot;%1&quot;, which is not supported. Choose a model of type %2.</source>
        <translation>模型类型为“%1”，不受支持。请选择 %2 类型的模型。</translation>
    </message>
    <message>
        <source>lora_target_modules names &quot;%1&quot;, which this model lacks. Choose all-linear, or among: %2.</source>
        <translation>lora_target_modules 指定了“%1”，但此模型没有该模块。请选择 all-linear，或从中选择：%2。</translation>
    </message>
    <message>
        <source>%1 names no model_type. Choose a model that transformers saved.</source>
        <translation>%1 未给出 model_type。请选择由 transformers 保存的模型。</translation>
    </message>
    <message>
        <source>A pipeline over %1 devices needs as many layers, and the model has %2. Use fewer devices, or set parallelism to data.</source>
        <translation>跨 %1 个设备的流水线需要同样多的层，而模型只有 %2 层。请减少设备，或将 parallelism 设为 data。</translation>
    </message>
    <message>
        <source>Quick try: 50 steps</source>
        <translation>快速尝试：50 步</translation>
    </message>
    <message>
        <source>Little memory: LoRA adapters</source>
        <translation>省内存：LoRA 适配器</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有预设“%1”。请从中选择：%2。</translation>
    </message>
    <message>
        <source>A worker sent an unknown event. Build truestep and truestep-worker together.</source>
        <translation>工作进程发来了未知事件。请同时构建 truestep 和 truestep-worker。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json sets %1 to %2, which is not supported. Choose another model.</source>
        <translation>模型的 config.json 将 %1 设为 %2，不受支持。请选择其他模型。</translation>
    </message>
    <message>
        <source>The weights file %1 is damaged: %2. Delete it and download or copy it again.</source>
        <translation>权重文件 %1 已损坏：%2。请删除后重新下载或复制。</translation>
    </message>
    <message>
        <source>it does not begin with a safetensors header</source>
        <translation>开头不是 safetensors 文件头</translation>
    </message>
    <message>
        <source>it ends before %1 does</source>
        <translation>文件在 %1 结束之前就已结束</translation>
    </message>
    <message>
        <source>the type and shape of %1 do not fit its size</source>
        <translation>%1 的类型和形状与其大小不符</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>文件头无法读取</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number. Write it like 32, 0.1 or 5e-5.</source>
        <translation>%1 为“%2”，不是数字。请写成 32、0.1 或 5e-5 的形式。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be more than %3.</source>
        <translation>%1 为 %2，必须大于 %3。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at least %3.</source>
        <translation>%1 为 %2，不能小于 %3。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be less than %3.</source>
        <translation>%1 为 %2，必须小于 %3。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be at most %3.</source>
        <translation>%1 为 %2，不能大于 %3。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be a whole number.</source>
        <translation>%1 为 %2，必须是整数。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. It must be true or false.</source>
        <translation>%1 为“%2”，必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 为“%2”。请从中选择：%3。</translation>
    </message>
    <message>
        <source>%1 and %2 stand in for batch_size and micro_batch_size. Give one pair or the other.</source>
        <translation>%1 和 %2 用于代替 batch_size 和 micro_batch_size。两组只能给出一组。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有设置项“%1”。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; would read as a run&apos;s id. Add a letter to it.</source>
        <translation>名称“%1”会被当作运行编号。请加上一个字母。</translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation>未设置 %1。%2</translation>
    </message>
    <message>
        <source>%1 is %2. Give a whole number of steps, or a share of the run below 1.</source>
        <translation>%1 为 %2。请给出整数步数，或小于 1 的比例。</translation>
    </message>
    <message>
        <source>LoRA leaves the model&apos;s weights as they are, so they cannot be random. Set lora_rank to 0, or turn from_scratch off.</source>
        <translation>LoRA 不改变模型权重，因此权重不能是随机的。请将 lora_rank 设为 0，或关闭 from_scratch。</translation>
    </message>
    <message>
        <source>min_learning_rate is above learning_rate. Lower it.</source>
        <translation>min_learning_rate 高于 learning_rate。请调低。</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Name each GPU once.</source>
        <translation>devices 为“%1”。每个 GPU 只能写一次。</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Write auto, any, or a list such as cpu,cpu or cuda:0,cuda:1.</source>
        <translation>devices 为“%1”。请写 auto、any，或 cpu,cpu、cuda:0,cuda:1 这样的列表。</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses either CPUs or GPUs.</source>
        <translation>devices 为“%1”。一次运行只能使用 CPU 或 GPU 之一。</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. One run uses at most 64 devices.</source>
        <translation>devices 为“%1”。一次运行最多使用 64 个设备。</translation>
    </message>
    <message>
        <source>Classify texts</source>
        <translation>文本分类</translation>
    </message>
    <message>
        <source>Predict a number</source>
        <translation>预测数值</translation>
    </message>
    <message>
        <source>Tag words</source>
        <translation>词语标注</translation>
    </message>
    <message>
        <source>Fill in masked words</source>
        <translation>填补掩码词</translation>
    </message>
    <message>
        <source>Continue text</source>
        <translation>续写文本</translation>
    </message>
    <message>
        <source>Follow instructions</source>
        <translation>遵循指令</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Give a Hugging Face Hub id, such as distilbert/distilgpt2, or a model folder.</source>
        <translation>请给出 Hugging Face Hub ID（如 distilbert/distilgpt2）或模型文件夹。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A unique name for the run. Left empty, it is made from the model and the data.</source>
        <translation>运行的唯一名称。留空则根据模型和数据生成。</translation>
    </message>
    <message>
        <source>Train from scratch</source>
        <translation>从头训练</translation>
    </message>
    <message>
        <source>Starts from random weights, and takes only the shape and tokenizer from the model.</source>
        <translation>从随机权重开始，只沿用模型的结构和分词器。</translation>
    </message>
    <message>
        <source>Training file</source>
        <translation>训练文件</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>The column with the text, or its words. Left empty, it is guessed from the header.</source>
        <translation>包含文本或其词语的列。留空则根据表头推测。</translation>
    </message>
    <message>
        <source>Prompt column</source>
        <translation>提示列</translation>
    </message>
    <message>
        <source>Evaluation file</source>
        <translation>评估文件</translation>
    </message>
    <message>
        <source>Examples to measure on. Left empty, a share of the training file is held out.</source>
        <translation>用于衡量效果的样本。留空则从训练文件中留出一部分。</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>The column with the class, number or tags. Left empty, it is guessed from the header.</source>
        <translation>包含类别、数值或标注的列。留空则根据表头推测。</translation>
    </message>
    <message>
        <source>Completion column</source>
        <translation>回答列</translation>
    </message>
    <message>
        <source>The column with the answer. Left empty, it is guessed from the header.</source>
        <translation>包含回答的列。留空则根据表头推测。</translation>
    </message>
    <message>
        <source>Messages column</source>
        <translation>消息列</translation>
    </message>
    <message>
        <source>The column with a whole chat, in place of a prompt and a completion.</source>
        <translation>包含完整对话的列，用于代替提示和回答。</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>对话模板</translation>
    </message>
    <message>
        <source>Lays the rows out with the model&apos;s own chat template, if it has one.</source>
        <translation>如果模型自带对话模板，则用它来排布各行。</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>第二文本列</translation>
    </message>
    <message>
        <source>The column with a pair&apos;s second text. Pairs such as sentence1 and sentence2 are guessed.</source>
        <translation>包含文本对中第二段文本的列。sentence1 和 sentence2 这类列会被自动识别。</translation>
    </message>
    <message>
        <source>Several classes a text</source>
        <translation>每段文本多个类别</translation>
    </message>
    <message>
        <source>Each text has any number of classes, written as a list.</source>
        <translation>每段文本可有任意数量的类别，以列表形式书写。</translation>
    </message>
    <message>
        <source>Masked share</source>
        <translation>掩码比例</translation>
    </message>
    <message>
        <source>The share of tokens that become targets.</source>
        <translation>成为目标的词元比例。</translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>The share of examples held out when there is no evaluation file. 0 holds out none.</source>
        <translation>没有评估文件时留出的样本比例。0 表示不留出。</translation>
    </message>
    <message>
        <source>Length limit</source>
        <translation>长度上限</translation>
    </message>
    <message>
        <source>The most tokens in an example. Longer rows are cut, and running text is split into blocks of this length. auto takes the model&apos;s limit, up to 1024.</source>
        <translation>每个样本的最大词元数。更长的行会被截断，连续文本会按此长度分块。auto 采用模型的上限，最多 1024。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Takes the examples in a new order every epoch.</source>
        <translation>每一轮都按新的顺序取样本。</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>跳过错误行</translation>
    </message>
    <message>
        <source>Leaves out and counts the rows that cannot be used, instead of refusing the file.</source>
        <translation>略过并统计无法使用的行，而不是拒绝整个文件。</translation>
    </message>
    <message>
        <source>Drop duplicates</source>
        <translation>去除重复</translation>
    </message>
    <message>
        <source>Leaves out the training examples that repeat an earlier one, or whose input is also evaluated on.</source>
        <translation>略过与先前重复、或输入也用于评估的训练样本。</translation>
    </message>
    <message>
        <source>Merge similar labels</source>
        <translation>合并相似标签</translation>
    </message>
    <message>
        <source>Labels that differ only in case, spaces, letter width or a final period are one class, spelled as it first comes.</source>
        <translation>仅大小写、空格、全半角或末尾句号不同的标签视为同一类别，采用首次出现的写法。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>That of files with no byte order mark, such as windows-1252, shift_jis or gb18030.</source>
        <translation>没有字节顺序标记的文件所用的编码，如 windows-1252、shift_jis 或 gb18030。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The examples in one step, over all devices and micro-batches.</source>
        <translation>一步中的样本数，涵盖所有设备和微批次。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Passes over the training examples. May be a fraction.</source>
        <translation>遍历训练样本的次数，可以是小数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak learning rate.</source>
        <translation>AdamW 的峰值学习率。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Above 0, the length of the run, in place of epochs.</source>
        <translation>大于 0 时表示运行的长度，取代轮数。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Constant, no warm-up</source>
        <translation>恒定，无预热</translation>
    </message>
    <message>
        <source>Constant after warm-up</source>
        <translation>预热后恒定</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Inverse square root</source>
        <translation>平方根倒数</translation>
    </message>
    <message>
        <source>Cosine to a minimum</source>
        <translation>余弦降至最小值</translation>
    </message>
    <message>
        <source>Warm-up, stable, decay</source>
        <translation>预热、稳定、衰减</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度方式</translation>
    </message>
    <message>
        <source>How the learning rate changes. As in transformers, constant has no warm-up.</source>
        <translation>学习率如何变化。与 transformers 一样，constant 没有预热。</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>预热步数</translation>
    </message>
    <message>
        <source>Steps over which the learning rate rises from 0. Below 1, a share of the run.</source>
        <translation>学习率从 0 上升所用的步数。小于 1 时表示占整个运行的比例。</translation>
    </message>
    <message>
        <source>Lowest learning rate</source>
        <translation>最低学习率</translation>
    </message>
    <message>
        <source>Where polynomial, cosine_with_min_lr and warmup_stable_decay end. auto is 1e-7, a tenth of the peak and 0.</source>
        <translation>polynomial、cosine_with_min_lr 和 warmup_stable_decay 的终点。auto 分别为 1e-7、峰值的十分之一和 0。</translation>
    </message>
    <message>
        <source>Polynomial power</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>The power of the polynomial schedule.</source>
        <translation>多项式调度的次数。</translation>
    </message>
    <message>
        <source>Decay steps</source>
        <translation>衰减步数</translation>
    </message>
    <message>
        <source>The last steps, in which warmup_stable_decay falls. Below 1, a share of the run.</source>
        <translation>warmup_stable_decay 下降所用的最后若干步。小于 1 时表示比例。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>AdamW&apos;s decay. Biases and norms are spared.</source>
        <translation>AdamW 的衰减。偏置和归一化层不受影响。</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>Larger gradients are scaled down to this norm. 0 turns clipping off.</source>
        <translation>更大的梯度会被缩小到此范数。0 表示关闭裁剪。</translation>
    </message>
    <message>
        <source>Adam beta 1</source>
        <translation>Adam β1</translation>
    </message>
    <message>
        <source>Decay of the gradient&apos;s running mean.</source>
        <translation>梯度滑动平均的衰减率。</translation>
    </message>
    <message>
        <source>Adam beta 2</source>
        <translation>Adam β2</translation>
    </message>
    <message>
        <source>Decay of the squared gradient&apos;s running mean.</source>
        <translation>梯度平方滑动平均的衰减率。</translation>
    </message>
    <message>
        <source>Adam epsilon</source>
        <translation>Adam ε</translation>
    </message>
    <message>
        <source>Keeps AdamW&apos;s divisor above zero.</source>
        <translation>使 AdamW 的除数保持大于零。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>One rate for every dropout in the model. auto keeps the model&apos;s own rates.</source>
        <translation>模型中所有随机失活共用的比率。auto 保留模型自身的比率。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Fixes the order of examples, dropout and new weights.</source>
        <translation>确定样本顺序、随机失活和新权重。</translation>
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
        <translation>精度</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA 秩</translation>
    </message>
    <message>
        <source>Trains small adapters of this rank instead of all weights. 0 trains all.</source>
        <translation>训练此秩的小型适配器而非全部权重。0 表示训练全部权重。</translation>
    </message>
    <message>
        <source>LoRA alpha</source>
        <translation>LoRA α</translation>
    </message>
    <message>
        <source>An adapter&apos;s output is multiplied by alpha / rank. auto is twice the rank.</source>
        <translation>适配器的输出会乘以 α / 秩。auto 为秩的两倍。</translation>
    </message>
    <message>
        <source>LoRA modules</source>
        <translation>LoRA 模块</translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>合并适配器</translation>
    </message>
    <message>
        <source>Saves a whole model with the adapters merged in, as well as the adapters.</source>
        <translation>除适配器外，再保存一份已合并适配器的完整模型。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Micro-batch size</source>
        <translation>微批次大小</translation>
    </message>
    <message>
        <source>The most examples in one pass. It changes speed and memory, never the result. auto fills a token budget.</source>
        <translation>单次前后向的最大样本数。它只影响速度和内存，不影响结果。auto 按词元预算填充。</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行方式</translation>
    </message>
    <message>
        <source>With data, each device holds the whole model and takes a part of every step. With pipeline, each holds some layers.</source>
        <translation>选 data 时，每个设备持有完整模型并承担每一步的一部分；选 pipeline 时，每个设备持有若干层。</translation>
    </message>
    <message>
        <source>Gradient checkpointing</source>
        <translation>梯度检查点</translation>
    </message>
    <message>
        <source>Saves memory by computing each layer again in the backward pass.</source>
        <translation>在反向传播时重新计算每一层，以节省内存。</translation>
    </message>
    <message>
        <source>Seconds until hung</source>
        <translation>判定卡死的秒数</translation>
    </message>
    <message>
        <source>Workers that get no further for so many seconds are ended. Loading may take three times as long.</source>
        <translation>工作进程在这么多秒内没有进展就会被结束。加载时可用三倍的时间。</translation>
    </message>
    <message>
        <source>Steps between evaluations</source>
        <translation>评估间隔步数</translation>
    </message>
    <message>
        <source>Steps between evaluations. Below 1, a share of the run; 0 is once an epoch. The untrained and the final model are always evaluated.</source>
        <translation>两次评估之间的步数。小于 1 时表示比例；0 表示每轮一次。未训练的模型和最终模型总会被评估。</translation>
    </message>
    <message>
        <source>Steps between checkpoints</source>
        <translation>检查点间隔步数</translation>
    </message>
    <message>
        <source>Steps between checkpoints. Below 1, a share of the run; 0 leaves them to the clock.</source>
        <translation>两个检查点之间的步数。小于 1 时表示比例；0 表示只按时间保存。</translation>
    </message>
    <message>
        <source>Minutes between checkpoints</source>
        <translation>检查点间隔分钟数</translation>
    </message>
    <message>
        <source>A checkpoint is also taken when the last is so many minutes old.</source>
        <translation>距上一个检查点过了这么多分钟时，也会保存检查点。</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>保留的检查点数</translation>
    </message>
    <message>
        <source>Deciding metric</source>
        <translation>判定指标</translation>
    </message>
    <message>
        <source>The metric that says which evaluation was best, such as loss, accuracy or f1_macro.</source>
        <translation>用于判定哪次评估最佳的指标，如 loss、accuracy 或 f1_macro。</translation>
    </message>
    <message>
        <source>The run&apos;s model is that of its best evaluation. The last is kept beside it.</source>
        <translation>运行的模型取自其最佳评估。最后的模型也会一并保留。</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Ends the run after so many evaluations in a row without a new best. 0 never does.</source>
        <translation>连续这么多次评估没有新的最佳结果就结束运行。0 表示从不。</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>最小提升</translation>
    </message>
    <message>
        <source>For early stopping, a new best must gain more than this.</source>
        <translation>就提前停止而言，新的最佳结果必须提升超过此值。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Queues a run for each combination of values, as in learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>为每种取值组合排入一次运行，例如 learning_rate: [1e-4, 3e-4], seed: [1, 2]。</translation>
    </message>
    <message>
        <source>Branch from run</source>
        <translation>分支自运行</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint of this run, with its weights, optimizer and place in the data.</source>
        <translation>从该运行的某个检查点继续，沿用其权重、优化器和数据位置。</translation>
    </message>
    <message>
        <source>Branch at step</source>
        <translation>分支所在步</translation>
    </message>
    <message>
        <source>The branch takes the last checkpoint up to this step, or else starts from the beginning. auto takes the newest.</source>
        <translation>分支采用此步及之前的最后一个检查点，没有则从头开始。auto 采用最新的检查点。</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>排除的行</translation>
    </message>
    <message>
        <source>Lines of the training file not to learn from, such as 17, 214. All other examples stay in their steps.</source>
        <translation>训练文件中不参与学习的行，如 17, 214。其他样本仍留在原来的步中。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Sweeps and branches</source>
        <translation>参数扫描与分支</translation>
    </message>
    <message>
        <source>The token cache %1 is damaged. Delete it and start again.</source>
        <translation>词元缓存 %1 已损坏。请删除后重新开始。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 is not a whole Parquet or Arrow file (%2). Copy or download it again.</source>
        <translation>%1 不是完整的 Parquet 或 Arrow 文件（%2）。请重新复制或下载。</translation>
    </message>
    <message>
        <source>the row is larger than %1 MB. Split it</source>
        <translation>该行大于 %1 MB。请拆分</translation>
    </message>
    <message>
        <source>a label is empty. Fill it in</source>
        <translation>有标签为空。请填写</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; is spelled &quot;%2&quot; in the training file. Set merge_similar_labels</source>
        <translation>标签“%1”在训练文件中写作“%2”。请设置 merge_similar_labels</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; does not occur in the training file. Correct it</source>
        <translation>标签“%1”未在训练文件中出现。请更正</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 没有列“%2”。请将 %3 设为其中之一：%4。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is both %2 and %3. Choose another for one of them.</source>
        <translation>列“%1”同时是 %2 和 %3。请为其中之一另选一列。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename one of: %3.</source>
        <translation>%1 没有训练时使用的列“%2”。请重命名其中一列：%3。</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4. If those are no names, set header to false.</source>
        <translation>%1 没有“%2”这类常见名称的列。请将 %3 设为其中之一：%4。如果这些不是列名，请将 header 设为 false。</translation>
    </message>
    <message>
        <source>%1 has no column with a usual name such as &quot;%2&quot;. Set %3 to one of: %4.</source>
        <translation>%1 没有“%2”这类常见名称的列。请将 %3 设为其中之一：%4。</translation>
    </message>
    <message>
        <source>the line has %1 cells and not %2. Give each word all of its tags</source>
        <translation>该行有 %1 个单元格而不是 %2 个。请为每个词给出全部标注</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>a quote opens and does not close at the end of its cell. Double the quotes inside a quoted text</source>
        <translation>引号在单元格末尾没有闭合。请将带引号文本内部的引号写两次</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header has %2. Quote texts that hold the separator</source>
        <translation>该行有 %1 个单元格，而表头有 %2 个。请给含有分隔符的文本加上引号</translation>
    </message>
    <message>
        <source>%1 holds several splits, such as %2 and %3. Name the files of one, or a pattern such as train*.</source>
        <translation>%1 包含多个划分，如 %2 和 %3。请指定其中一个的文件，或 train* 这样的模式。</translation>
    </message>
    <message>
        <source>%1 holds files of several kinds, such as %2 and %3. Name the files, or a pattern such as *.csv.</source>
        <translation>%1 包含多种文件，如 %2 和 %3。请指定文件，或 *.csv 这样的模式。</translation>
    </message>
    <message>
        <source>%1 holds a folder for each split. Give one of those, such as %2.</source>
        <translation>%1 中每个划分各有一个文件夹。请给出其中之一，如 %2。</translation>
    </message>
    <message>
        <source>The folder %1 holds no data file. Choose the folder that the files are directly in.</source>
        <translation>文件夹 %1 中没有数据文件。请选择直接包含这些文件的文件夹。</translation>
    </message>
    <message>
        <source>There is no file %1. Check the path.</source>
        <translation>没有文件 %1。请检查路径。</translation>
    </message>
    <message>
        <source>%1 cannot be read while it is packed. Unpack it with gunzip.</source>
        <translation>%1 在压缩状态下无法读取。请用 gunzip 解压。</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of messages. Give each a role and a content</source>
        <translation>“%1”不是消息列表。请为每条消息给出 role 和 content</translation>
    </message>
    <message>
        <source>a message in &quot;%1&quot; holds more than text. Remove the rest</source>
        <translation>“%1”中有消息包含文本以外的内容。请删除这些内容</translation>
    </message>
    <message>
        <source>The model names no end token, so it cannot learn to stop. Set eos_token_id in its config.json.</source>
        <translation>模型没有指定结束词元，因此学不会停止。请在其 config.json 中设置 eos_token_id。</translation>
    </message>
    <message>
        <source>The model&apos;s chat template cannot be used: %1. Set use_chat_template to false, or choose another model.</source>
        <translation>无法使用模型的对话模板：%1。请将 use_chat_template 设为 false，或选择其他模型。</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Correct it</source>
        <translation>对话模板拒绝了该行（%1）。请更正</translation>
    </message>
    <message>
        <source>the chat has no answer from the assistant to learn from. Add one</source>
        <translation>对话中没有可供学习的助手回答。请添加</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of token ids below %2. Tokenize it with this model&apos;s tokenizer</source>
        <translation>“%1”不是小于 %2 的词元 ID 列表。请用此模型的分词器分词</translation>
    </message>
    <message>
        <source>input_ids has %1 entries and %2 has %3. Give one for each token</source>
        <translation>input_ids 有 %1 项，而 %2 有 %3 项。请为每个词元给出一项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list the classes 0 and 1, or hold a flag for each. Write flags as 1.0 and 0.0, or classes once and in order</source>
        <translation>“%1”可能是列出类别 0 和 1，也可能是每个类别一个标志。请将标志写成 1.0 和 0.0，或按顺序不重复地列出类别</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a list. Set multi_label if texts have several classes</source>
        <translation>“%1”是列表。如果文本有多个类别，请设置 multi_label</translation>
    </message>
    <message>
        <source>max_length is %1, which the special tokens alone fill. Raise it.</source>
        <translation>max_length 为 %1，仅特殊词元就已占满。请调高。</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer has no mask token. Choose another model or task.</source>
        <translation>模型的分词器没有掩码词元。请选择其他模型或任务。</translation>
    </message>
    <message>
        <source>the row has %1 words and %2 tags. Give some words, and a tag for each</source>
        <translation>该行有 %1 个词和 %2 个标注。请给出词语，并为每个词给出一个标注</translation>
    </message>
    <message>
        <source>word %1 has no tokens. Remove it</source>
        <translation>第 %1 个词没有词元。请删除</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list, an object or null where one text or number belongs. Correct it</source>
        <translation>“%1”应为一段文本或一个数，却是列表、对象或 null。请更正</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a list. Write it like [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>“%1”无法作为列表读取。请写成 [&quot;a&quot;, &quot;b&quot;] 的形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty. Fill it in</source>
        <translation>“%1”为空。请填写</translation>
    </message>
    <message>
        <source>the comma in %1 may mark decimals or thousands. Write a point for decimals, and nothing for thousands</source>
        <translation>%1 中的逗号可能是小数点，也可能是千位分隔符。小数请用点号，千位不要分隔</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it</source>
        <translation>“%1”不是数字。请更正</translation>
    </message>
    <message>
        <source>the row is nested more than %1 levels deep. Flatten it</source>
        <translation>该行嵌套超过 %1 层。请将其展平</translation>
    </message>
    <message>
        <source>the file ends in the middle of its JSON. Copy it again</source>
        <translation>文件在 JSON 中途结束。请重新复制</translation>
    </message>
    <message>
        <source>%1, line %2: a text does not end on its line. Close its quote, or write the line end as \n.</source>
        <translation>%1 第 %2 行：有文本未在本行结束。请闭合引号，或将换行写作 \n。</translation>
    </message>
    <message>
        <source>%1, line %2: more follows the list. Write one list of all rows, or one object on each line.</source>
        <translation>%1 第 %2 行：列表之后还有内容。请写成包含所有行的一个列表，或每行一个对象。</translation>
    </message>
    <message>
        <source>the row is not a valid JSON object. Correct it</source>
        <translation>该行不是有效的 JSON 对象。请更正</translation>
    </message>
    <message>
        <source>%1 holds its rows inside &quot;%2&quot;. Save that list on its own; in pandas, use orient=&quot;records&quot;.</source>
        <translation>%1 的各行位于“%2”之内。请单独保存该列表；在 pandas 中可用 orient=&quot;records&quot;。</translation>
    </message>
    <message>
        <source>the line is not a JSON object. Write one whole object on each line</source>
        <translation>该行不是 JSON 对象。请每行写一个完整的对象</translation>
    </message>
    <message>
        <source>%1 has no usable examples. Check that it is the right file, and that it has a header.</source>
        <translation>%1 没有可用的样本。请确认文件正确且带有表头。</translation>
    </message>
    <message>
        <source>%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set task to causal_lm or masked_lm.</source>
        <translation>%1 是没有标签的纯文本。请给出 CSV 或 JSON Lines 文件，或将 task 设为 causal_lm 或 masked_lm。</translation>
    </message>
    <message>
        <source>the text has no tokens. Fill it in</source>
        <translation>文本没有词元。请填写</translation>
    </message>
    <message>
        <source>the row has more than the model&apos;s %1 tokens. Split it</source>
        <translation>该行超过了模型的 %1 个词元。请拆分</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 holds %3 different values in %4 rows, so it is not a column of classes. Set label_column to another.</source>
        <translation>%2 的列“%1”在 %4 行中有 %3 个不同的值，因此不是类别列。请将 label_column 设为其他列。</translation>
    </message>
    <message>
        <source>%1: %2, or set skip_bad_rows to leave such rows out.</source>
        <translation>%1：%2，或设置 skip_bad_rows 以略过这类行。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1, line %2: a row is larger than %3 MB. Split it, or look for a quote that is never closed.</source>
        <translation>%1 第 %2 行：有一行大于 %3 MB。请拆分，或查找未闭合的引号。</translation>
    </message>
    <message>
        <source>%1 is packed or larger than 1 MB, so it is not a settings file. Give data as train_file.</source>
        <translation>%1 是压缩文件或大于 1 MB，因此不是设置文件。数据请通过 train_file 给出。</translation>
    </message>
    <message>
        <source>%1 is not one list of settings. Write each on a line of its own, as in batch_size: 32.</source>
        <translation>%1 不是一份设置列表。请每项单独写一行，如 batch_size: 32。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Correct the line.</source>
        <translation>%1 第 %2 行：不是有效的 YAML（%3）。请更正该行。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set a second time. Keep one.</source>
        <translation>%1 第 %2 行：%3 被重复设置。请只保留一个。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 holds a list or further keys. Give it one value.</source>
        <translation>%1 第 %2 行：%3 含有列表或下级键。请只给一个值。</translation>
    </message>
    <message>
        <source>%1, line %2: this %3 belongs to a newer Truestep. Update Truestep.</source>
        <translation>%1 第 %2 行：此 %3 属于更新版本的 Truestep。请更新 Truestep。</translation>
    </message>
    <message>
        <source>Write the sweep as settings with lists of values: learning_rate: [1e-4, 3e-4], seed: [1, 2].</source>
        <translation>请将参数扫描写成带取值列表的设置：learning_rate: [1e-4, 3e-4], seed: [1, 2]。</translation>
    </message>
    <message>
        <source>A sweep cannot vary %1. Vary batch_size, or another setting.</source>
        <translation>参数扫描不能改变 %1。请改变 batch_size 或其他设置。</translation>
    </message>
    <message>
        <source>A sweep may have up to %1 runs. Give fewer values.</source>
        <translation>参数扫描最多可有 %1 次运行。请减少取值。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions, and that it is whole.</source>
        <translation>无法读取 %1：%2。请检查权限以及文件是否完整。</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Give a name such as utf-8, windows-1252 or shift_jis.</source>
        <translation>没有编码“%1”。请给出 utf-8、windows-1252 或 shift_jis 这样的名称。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not %3 text. Save the file as UTF-8, or set encoding to the one it has, such as windows-1252.</source>
        <translation>%1 第 %2 行：这不是 %3 文本。请将文件存为 UTF-8，或将 encoding 设为其实际编码，如 windows-1252。</translation>
    </message>
    <message>
        <source>%1, line %2: there is a zero byte, which %3 text does not have. Remove it, or set encoding to the one the file has, such as utf-16le.</source>
        <translation>%1 第 %2 行：出现了 %3 文本不应有的零字节。请删除它，或将 encoding 设为文件的实际编码，如 utf-16le。</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json uses %1, which is not supported. Choose another model.</source>
        <translation>模型的 tokenizer.json 使用了 %1，不受支持。请选择其他模型。</translation>
    </message>
    <message>
        <source>The tokenizer could not split a text: %1.</source>
        <translation>分词器无法切分某段文本：%1。</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json. Load its tokenizer in transformers and save it to a model folder.</source>
        <translation>%1 没有 tokenizer.json。请在 transformers 中加载其分词器并保存到模型文件夹。</translation>
    </message>
    <message>
        <source>The tokenizer %1 is damaged (%2). Restore it or download it again.</source>
        <translation>分词器 %1 已损坏（%2）。请恢复或重新下载。</translation>
    </message>
    <message>
        <source>a number is too large, or it is nested too deeply</source>
        <translation>有数字过大，或嵌套过深</translation>
    </message>
    <message>
        <source>The tokenizer has the id %1, but the model has only %2 tokens. Use the model&apos;s own tokenizer, or resize its embeddings.</source>
        <translation>分词器中有 ID %1，但模型只有 %2 个词元。请使用模型自带的分词器，或调整其嵌入大小。</translation>
    </message>
    <message>
        <source>%1 is a Python pickle, which Truestep does not open. Save the arguments with to_json_string(), and load that.</source>
        <translation>%1 是 Python pickle 文件，Truestep 不会打开。请用 to_json_string() 保存参数后再加载。</translation>
    </message>
    <message>
        <source>%1 does not answer as a Hugging Face Hub does. Check HF_ENDPOINT and your proxy.</source>
        <translation>%1 的响应不像 Hugging Face Hub。请检查 HF_ENDPOINT 和代理。</translation>
    </message>
    <message>
        <source>%1 of %2 arrived damaged. Start again to download it afresh.</source>
        <translation>%2 的 %1 下载后已损坏。请重新开始以再次下载。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, or set HF_HOME to another disk.</source>
        <translation>无法写入 %1：%2。请释放空间，或将 HF_HOME 设到其他磁盘。</translation>
    </message>
    <message>
        <source>%1 of %2 is larger than the Hub announced. Try again later.</source>
        <translation>%2 的 %1 比 Hub 声明的更大。请稍后重试。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Waiting for a busy server</source>
        <translation>正在等待繁忙的服务器</translation>
    </message>
    <message>
        <source>The Hub has no model &quot;%1&quot; that you may read. Check the id; for a private or gated model, set HF_TOKEN.</source>
        <translation>Hub 上没有您可以读取的模型“%1”。请检查 ID；私有或受限模型请设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>Cannot fetch %1 from %2: %3. Check the network and HF_ENDPOINT, or give a model folder.</source>
        <translation>无法从 %2 获取 %1：%3。请检查网络和 HF_ENDPOINT，或给出模型文件夹。</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a transformers model on the Hub. Check its spelling.</source>
        <translation>“%1”既不是文件夹，也不是 Hub 上的 transformers 模型。请检查拼写。</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>正在等待 %1 的另一个下载</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose a folder that transformers saved.</source>
        <translation>%1 没有 config.json。请选择由 transformers 保存的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder, and a Hub id looks like distilbert/distilgpt2. Check the path.</source>
        <translation>“%1”不是文件夹，而 Hub ID 的形式如 distilbert/distilgpt2。请检查路径。</translation>
    </message>
    <message>
        <source>There is no chart &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有图表“%1”。请从中选择：%2。</translation>
    </message>
    <message>
        <source>%1 holds one run. Export each to a folder of its own.</source>
        <translation>%1 只能容纳一次运行。请将每次运行导出到各自的文件夹。</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html, .pdf, .md, .json, .csv, .svg, .png or .tfevents.</source>
        <translation>无法从名称 %1 判断格式。请以 .html、.pdf、.md、.json、.csv、.svg、.png 或 .tfevents 结尾。</translation>
    </message>
    <message>
        <source>A chart cannot be saved as %1. End the name in .png, .svg or .pdf.</source>
        <translation>图表无法保存为 %1。请以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Wrote the model of step %1 to %2. Loaded again, its logits are within %3 of the run&apos;s.</source>
        <translation>已将第 %1 步的模型写入 %2。重新加载后，其 logits 与该运行的相差不超过 %3。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds records that are not TensorBoard&apos;s events.</source>
        <translation>%1 含有不是 TensorBoard 事件的记录。</translation>
    </message>
    <message>
        <source>%1 is no trainer_state.json, TensorBoard event file or Lightning metrics.csv.</source>
        <translation>%1 不是 trainer_state.json、TensorBoard 事件文件或 Lightning 的 metrics.csv。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>There is no trainer_state.json, TensorBoard event file or Lightning metrics.csv with any numbers at %1.</source>
        <translation>%1 处没有含数值的 trainer_state.json、TensorBoard 事件文件或 Lightning 的 metrics.csv。</translation>
    </message>
    <message>
        <source>%1 has no step column. Choose a metrics.csv of Lightning.</source>
        <translation>%1 没有 step 列。请选择 Lightning 的 metrics.csv。</translation>
    </message>
    <message>
        <source>%1 has no log_history that can be read. Choose a trainer_state.json of transformers.</source>
        <translation>%1 没有可读取的 log_history。请选择 transformers 的 trainer_state.json。</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. Check the file and the free space, or set TRUESTEP_HOME to another folder.</source>
        <translation>无法使用运行日志 %1：%2。请检查文件和剩余空间，或将 TRUESTEP_HOME 设到其他文件夹。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; still needs the model of &quot;%2&quot;. Delete that run first.</source>
        <translation>运行“%1”仍需要“%2”的模型。请先删除那次运行。</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; exists. Choose another name.</source>
        <translation>已有名为“%1”的运行。请换一个名称。</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. &quot;truestep runs&quot; lists them.</source>
        <translation>没有运行“%1”。“truestep runs”可列出所有运行。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2. Set TRUESTEP_HOME to a folder that you may write to.</source>
        <translation>无法创建 %1：%2。请将 TRUESTEP_HOME 设为您有写权限的文件夹。</translation>
    </message>
    <message>
        <source>The run log %1 was written by a newer Truestep. Update Truestep to open it.</source>
        <translation>运行日志 %1 由更新版本的 Truestep 写入。请更新 Truestep 后再打开。</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Waiting for a GPU that another run is using</source>
        <translation>正在等待被其他运行占用的 GPU</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>正在加载模型</translation>
    </message>
    <message>
        <source>The training data, %1,</source>
        <translation>训练数据（%1）</translation>
    </message>
    <message>
        <source>The evaluation data, %1,</source>
        <translation>评估数据（%1）</translation>
    </message>
    <message>
        <source>The model, %1,</source>
        <translation>模型（%1）</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is damaged in %2, and was set aside.</source>
        <translation>第 %1 步的检查点中 %2 已损坏，已将其搁置。</translation>
    </message>
    <message>
        <source>Goes on after step %2, on %1.</source>
        <translation>在 %1 上从第 %2 步之后继续。</translation>
    </message>
    <message>
        <source>Starts from the beginning, on %1, for want of a checkpoint.</source>
        <translation>因没有检查点，在 %1 上从头开始。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is another tool&apos;s, so only that tool can go on with it.</source>
        <translation>运行“%1”来自其他工具，只能由该工具继续。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is queued or training already.</source>
        <translation>运行“%1”已在排队或训练中。</translation>
    </message>
    <message>
        <source>Waiting for the run&apos;s workers to save and end</source>
        <translation>正在等待工作进程保存并退出</translation>
    </message>
    <message>
        <source>A run goes on as it began, so %1 cannot change: only %2 can. For other settings, branch a new run from it: truestep train --parent RUN.</source>
        <translation>运行会按最初的设置继续，因此 %1 不能更改，只有 %2 可以。若要更改其他设置，请分支出新的运行：truestep train --parent RUN。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoints to branch from. Choose another.</source>
        <translation>运行“%1”没有可供分支的检查点。请另选一个。</translation>
    </message>
    <message>
        <source>A branch must keep its parent&apos;s %1, which is %2. To change it, clear parent.</source>
        <translation>分支必须保留其父运行的 %1，即 %2。若要更改，请清空 parent。</translation>
    </message>
    <message>
        <source>The data or the model changed since &quot;%1&quot; started, so its checkpoints do not fit. Restore that, or clear parent.</source>
        <translation>自“%1”开始以来数据或模型已更改，其检查点不再适用。请恢复原状，或清空 parent。</translation>
    </message>
    <message>
        <source>Branches from &quot;%1&quot; after step %2.</source>
        <translation>在第 %2 步之后从“%1”分支。</translation>
    </message>
    <message>
        <source>The run&apos;s workers are still saving. Try again in a moment.</source>
        <translation>工作进程仍在保存。请稍后重试。</translation>
    </message>
    <message>
        <source>The launcher&apos;s %1 is &quot;%2&quot;. It must be a number from %3 to %4.</source>
        <translation>启动器的 %1 为“%2”，必须是 %3 到 %4 之间的数。</translation>
    </message>
    <message>
        <source>The launcher names no first machine. Set MASTER_ADDR.</source>
        <translation>启动器未指定第一台机器。请设置 MASTER_ADDR。</translation>
    </message>
    <message>
        <source>The exported model&apos;s logits differ from the run&apos;s by %1, so it was not kept. Check the disk.</source>
        <translation>导出模型的 logits 与该运行的相差 %1，因此未予保留。请检查磁盘。</translation>
    </message>
    <message>
        <source>%1 exists. Choose a new or empty folder for the model.</source>
        <translation>%1 已存在。请为模型选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; trained all weights, so it has no adapter.</source>
        <translation>运行“%1”训练了全部权重，因此没有适配器。</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写出模型</translation>
    </message>
    <message>
        <source>Loading it again, to compare its logits</source>
        <translation>正在重新加载以比较 logits</translation>
    </message>
    <message>
        <source>%1 was written by a newer Truestep. Update Truestep.</source>
        <translation>%1 由更新版本的 Truestep 写入。请更新 Truestep。</translation>
    </message>
    <message>
        <source>%1 changed since the run started, so it cannot go on. Restore that, or start a new run.</source>
        <translation>%1自运行开始以来已更改，因此无法继续。请恢复原状，或开始新的运行。</translation>
    </message>
    <message>
        <source>One example of %1 tokens does not fit in memory, even with gradient checkpointing.</source>
        <translation>即使启用梯度检查点，内存也容不下一个 %1 个词元的样本。</translation>
    </message>
    <message>
        <source>The model does not fit in memory.</source>
        <translation>内存容不下该模型。</translation>
    </message>
    <message>
        <source>%1 Its weights take %3. Resume it as a pipeline over more devices, or start a run with a lower max_length or a smaller model.</source>
        <translation>%1 其权重占用 %3。请在更多设备上以流水线方式恢复，或用更小的 max_length 或模型开始新的运行。</translation>
    </message>
    <message>
        <source>%1 Its weights and their optimizer state take %2; with lora_rank set they would take about %3. Start such a run, or one with a lower max_length, or resume this one as a pipeline over more devices.</source>
        <translation>%1 其权重和优化器状态占用 %2；设置 lora_rank 后约占 %3。请开始这样的运行或 max_length 更小的运行，或在更多设备上以流水线方式恢复本次运行。</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with micro-batches of up to %1 tokens.</source>
        <translation>内存不足。改用最多 %1 个词元的微批次继续。</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with a micro_batch_size of %1.</source>
        <translation>内存不足。改用 micro_batch_size %1 继续。</translation>
    </message>
    <message>
        <source>Memory ran out. Going on with gradient checkpointing.</source>
        <translation>内存不足。启用梯度检查点后继续。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no saved model. Choose one that has finished or was stopped.</source>
        <translation>运行“%1”没有已保存的模型。请选择已完成或已停止的运行。</translation>
    </message>
    <message>
        <source>devices is &quot;%1&quot;. Predictions run on one device.</source>
        <translation>devices 为“%1”。预测只在一个设备上运行。</translation>
    </message>
    <message>
        <source>eval_steps is %1, and the run has only %2 steps. Nothing is evaluated along the way.</source>
        <translation>eval_steps 为 %1，而运行只有 %2 步。中途不会进行评估。</translation>
    </message>
    <message>
        <source>save_steps is %1, and the run has only %2 steps. Checkpoints are left to the clock.</source>
        <translation>save_steps 为 %1，而运行只有 %2 步。检查点将只按时间保存。</translation>
    </message>
    <message>
        <source>warmup_steps is %1, and the run has only %2 steps. The learning rate never reaches its peak.</source>
        <translation>warmup_steps 为 %1，而运行只有 %2 步。学习率永远达不到峰值。</translation>
    </message>
    <message>
        <source>The model and its checkpoints may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>模型及其检查点可能占用 %1，而磁盘只剩 %2。请释放空间，或将 TRUESTEP_HOME 设到其他磁盘。</translation>
    </message>
    <message>
        <source>The run needs at least %1 of memory on a device, and %2 is to be had.</source>
        <translation>运行在单个设备上至少需要 %1 内存，而可用的只有 %2。</translation>
    </message>
    <message>
        <source>A run is using the GPU, so memory and time cannot be measured now. Try again after it.</source>
        <translation>有运行正在使用 GPU，现在无法测量内存和时间。请在其结束后重试。</translation>
    </message>
    <message>
        <source>Measuring memory and time</source>
        <translation>正在测量内存和时间</translation>
    </message>
    <message>
        <source>Looking through the examples</source>
        <translation>正在检查样本</translation>
    </message>
    <message>
        <source>No column has a usual name for %1, so &quot;%2&quot; was chosen by what it holds.</source>
        <translation>没有哪一列使用 %1 的常见名称，因此根据内容选择了“%2”。</translation>
    </message>
    <message>
        <source>Rows that cannot be used: %1.</source>
        <translation>无法使用的行：%1。</translation>
    </message>
    <message>
        <source>Examples that are cut to %1 tokens: %2.</source>
        <translation>被截断为 %1 个词元的样本：%2。</translation>
    </message>
    <message>
        <source>Answers that lose their end, or more, at %1 tokens: %2.</source>
        <translation>在 %1 个词元处丢失结尾或更多内容的回答：%2。</translation>
    </message>
    <message>
        <source>Examples with no target, which teach nothing: %1.</source>
        <translation>没有目标、学不到任何东西的样本：%1。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个词元</translation>
    </message>
    <message>
        <source>Evaluation examples that are also trained on, which flatters the metrics: %1.</source>
        <translation>同时用于训练、会使指标虚高的评估样本：%1。</translation>
    </message>
    <message>
        <source>Training examples that repeat an earlier one: %1.</source>
        <translation>与先前重复的训练样本：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside &quot;%2&quot;</source>
        <translation>“%1”与“%2”</translation>
    </message>
    <message>
        <source>Labels that differ from another only in case, spaces, letter width or a final period: %1.</source>
        <translation>与其他标签仅大小写、空格、全半角或末尾句号不同的标签：%1。</translation>
    </message>
    <message>
        <source>Labels in the evaluation whose class is never trained on: %1.</source>
        <translation>评估中出现但从未训练过的类别标签：%1。</translation>
    </message>
    <message>
        <source>max_length is %1, but the model has only %2 positions. Lower it.</source>
        <translation>max_length 为 %1，但模型只有 %2 个位置。请调低。</translation>
    </message>
    <message>
        <source>A %1 model sees the whole text at once, so it cannot learn to continue one. Choose a decoder such as distilbert/distilgpt2, or another task.</source>
        <translation>%1 模型一次看到全文，因此学不会续写。请选择 distilbert/distilgpt2 这样的解码器，或其他任务。</translation>
    </message>
    <message>
        <source>A %1 model sees only what comes before a token, so it cannot fill in masks. Choose an encoder such as google-bert/bert-base-uncased, or another task.</source>
        <translation>%1 模型只能看到词元之前的内容，因此无法填补掩码。请选择 google-bert/bert-base-uncased 这样的编码器，或其他任务。</translation>
    </message>
    <message>
        <source>No example taken from %1 has a target. Check that its labels are not all -100, that max_length leaves room for them, and that there is enough text.</source>
        <translation>来自 %1 的样本都没有目标。请确认标签不全是 -100、max_length 留有空间，且文本足够多。</translation>
    </message>
    <message>
        <source>Entity F1 needs tags such as O, B-person and I-person. Choose another metric.</source>
        <translation>实体 F1 需要 O、B-person、I-person 这样的标注。请选择其他指标。</translation>
    </message>
    <message>
        <source>There is no device %1; GPUs found: %2. Set devices to auto.</source>
        <translation>没有设备 %1；找到的 GPU 数：%2。请将 devices 设为 auto。</translation>
    </message>
    <message>
        <source>%1 is empty. Choose a file with examples.</source>
        <translation>%1 是空的。请选择含有样本的文件。</translation>
    </message>
    <message>
        <source>The two runs were not evaluated on the same targets, so they cannot be compared row by row.</source>
        <translation>两次运行的评估目标不同，因此无法逐行比较。</translation>
    </message>
    <message>
        <source>Examples are there only for runs that Truestep has trained.</source>
        <translation>只有由 Truestep 训练的运行才有样本可看。</translation>
    </message>
    <message>
        <source>The run&apos;s data has changed since it trained, so its examples cannot be shown.</source>
        <translation>该运行的数据在训练后已更改，因此无法显示其样本。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no evaluated examples yet.</source>
        <translation>运行“%1”还没有已评估的样本。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Run installer/run to repair the installation.</source>
        <translation>无法启动 %1：%2。请运行 installer/run 修复安装。</translation>
    </message>
    <message>
        <source>The system killed the worker of rank %1 for want of memory. Lower micro_batch_size, or close other programs.</source>
        <translation>系统因内存不足终止了 %1 号工作进程。请调低 micro_batch_size，或关闭其他程序。</translation>
    </message>
    <message>
        <source>The worker of rank %1 was killed. Resume the run to go on.%2</source>
        <translation>%1 号工作进程被终止。恢复运行即可继续。%2</translation>
    </message>
    <message>
        <source>The worker of rank %1 ended unexpectedly (%2). Resume the run to go on.%3</source>
        <translation>%1 号工作进程意外结束（%2）。恢复运行即可继续。%3</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>The workers got no further for %1 seconds, and were ended. Resume the run; if its passes take that long, with a higher ddp_timeout.%2</source>
        <translation>工作进程 %1 秒没有进展，已被结束。请恢复运行；如果单次计算确实需要这么久，请调高 ddp_timeout。%2</translation>
    </message>
    <message>
        <source>The end of %1:
%2</source>
        <translation>%1 的末尾：
%2</translation>
    </message>
    <message>
        <source>Loading the checkpoint</source>
        <translation>正在加载检查点</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>Saved a checkpoint.</source>
        <translation>已保存检查点。</translation>
    </message>
    <message>
        <source>The device ran out of memory. Lower micro_batch_size or set gradient_checkpointing, which leave the result as it is.</source>
        <translation>设备内存不足。请调低 micro_batch_size 或设置 gradient_checkpointing，二者都不影响结果。</translation>
    </message>
    <message>
        <source>Another rank of the run has ended, or cannot be reached. Read what it printed.</source>
        <translation>该运行的另一个进程已结束或无法连接。请查看其输出。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 has no place in the model</source>
        <translation>%1 在模型中没有对应位置</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit its config.json: %2. Choose a complete, unchanged model.</source>
        <translation>%1 中的权重与其 config.json 不符：%2。请选择完整且未改动的模型。</translation>
    </message>
    <message>
        <source>This worker was built without Gloo, so it runs on one CPU device only. Set devices to cpu.</source>
        <translation>此工作进程构建时未包含 Gloo，只能在一个 CPU 设备上运行。请将 devices 设为 cpu。</translation>
    </message>
    <message>
        <source>There is no route to %1, the run&apos;s first machine. Check MASTER_ADDR.</source>
        <translation>没有通往该运行第一台机器 %1 的路由。请检查 MASTER_ADDR。</translation>
    </message>
    <message>
        <source>The machines of this run differ in %1. Give each the same settings, data, model and number of devices.</source>
        <translation>本次运行的各台机器在 %1 上不一致。请让每台机器使用相同的设置、数据、模型和设备数。</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite, so the weights stayed as they were. The suspect rows are at lines %1.</source>
        <translation>损失或其梯度不是有限值，因此权重保持不变。可疑的行号为 %1。</translation>
    </message>
    <message>
        <source>There is no checkpoint from before that.</source>
        <translation>在此之前没有检查点。</translation>
    </message>
    <message>
        <source>The last good checkpoint is %1.</source>
        <translation>最后一个正常的检查点是 %1。</translation>
    </message>
    <message>
        <source>The run diverged: after step %1 its numbers were not finite. Start a run with a lower learning_rate, or with warmup_steps. %2</source>
        <translation>运行已发散：第 %1 步之后数值不再有限。请用更低的 learning_rate 或加上 warmup_steps 开始新的运行。%2</translation>
    </message>
    <message>
        <source>Runs imported: %1</source>
        <translation>已导入的运行：%1</translation>
    </message>
    <message>
        <source>The name is empty. Type one.</source>
        <translation>名称为空。请输入名称。</translation>
    </message>
    <message>
        <source>There is no display for the window. &quot;truestep --help&quot; lists the commands.</source>
        <translation>没有可显示窗口的屏幕。“truestep --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>未保存任何内容。%1</translation>
    </message>
    <message>
        <source>Checking the kernels on %1</source>
        <translation>正在 %1 上检查内核</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>There is no usable GPU to check.</source>
        <translation>没有可供检查的可用 GPU。</translation>
    </message>
    <message>
        <source>No build of Truestep supports a card this old. Use a newer one.</source>
        <translation>Truestep 的所有构建都不支持这么旧的显卡。请使用更新的显卡。</translation>
    </message>
    <message>
        <source>Update Truestep, or build it with TRUESTEP_LIBTORCH set to a LibTorch for this card.</source>
        <translation>请更新 Truestep，或将 TRUESTEP_LIBTORCH 设为支持此显卡的 LibTorch 后重新构建。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Then install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>请将 NVIDIA 驱动更新到 %2 或更高版本，然后安装 truestep-%1 软件包，或以 TRUESTEP_BACKEND=%1 运行 installer/run。</translation>
    </message>
    <message>
        <source>Install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>请安装 truestep-%1 软件包，或以 TRUESTEP_BACKEND=%1 运行 installer/run。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>请更新 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %1 or newer.</source>
        <translation>请将 NVIDIA 驱动更新到 %1 或更高版本。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to version %2 or newer. Or keep it, and install the truestep-%1 package or run installer/run with TRUESTEP_BACKEND=%1.</source>
        <translation>请将 NVIDIA 驱动更新到 %2 或更高版本。也可以保留它，并安装 truestep-%1 软件包或以 TRUESTEP_BACKEND=%1 运行 installer/run。</translation>
    </message>
    <message>
        <source>built for the CPU</source>
        <translation>为 CPU 构建</translation>
    </message>
    <message>
        <source>This Truestep was built for the CPU only.</source>
        <translation>此 Truestep 仅为 CPU 构建。</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too old for this build of Truestep (CUDA %2).</source>
        <translation>其计算能力 %1 对此 Truestep 构建（CUDA %2）来说太旧。</translation>
    </message>
    <message>
        <source>Its compute capability, %1, is too new for this build of Truestep (CUDA %2).</source>
        <translation>其计算能力 %1 对此 Truestep 构建（CUDA %2）来说太新。</translation>
    </message>
    <message>
        <source>too old for this build</source>
        <translation>对此构建来说太旧</translation>
    </message>
    <message>
        <source>too new for this build</source>
        <translation>对此构建来说太新</translation>
    </message>
    <message>
        <source>driver too old</source>
        <translation>驱动太旧</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this build of Truestep needs CUDA %2.</source>
        <translation>NVIDIA 驱动太旧：它支持 CUDA %1，而此 Truestep 构建需要 CUDA %2。</translation>
    </message>
    <message>
        <source>no driver</source>
        <translation>没有驱动</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not installed.</source>
        <translation>未安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Install it (version %1 suits most cards), and restart the machine. A container needs access to the GPUs, as with docker run --gpus all.</source>
        <translation>请安装驱动（%1 版适用于大多数显卡）并重启计算机。容器需要 GPU 的访问权限，例如使用 docker run --gpus all。</translation>
    </message>
    <message>
        <source>driver does not start</source>
        <translation>驱动无法启动</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not start (%1).</source>
        <translation>NVIDIA 驱动无法启动（%1）。</translation>
    </message>
    <message>
        <source>If it was just updated, restart the machine. Otherwise see what nvidia-smi says, and install the driver again.</source>
        <translation>如果刚更新过驱动，请重启计算机。否则请查看 nvidia-smi 的输出，并重新安装驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA GPU</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>%1 cannot be used, so this runs on the CPU. %2 %3</source>
        <translation>%1 无法使用，因此将在 CPU 上运行。%2 %3</translation>
    </message>
    <message>
        <source>%1 cannot be used, and is left out. %2 %3</source>
        <translation>%1 无法使用，已被排除。%2 %3</translation>
    </message>
    <message>
        <source>auto takes bf16 where the hardware has it, fp16 on older GPUs such as the T4 and V100, and else fp32. Both 16-bit types keep fp32 master weights.</source>
        <translation>auto 在硬件支持时使用 bf16，在 T4、V100 等较旧的 GPU 上使用 fp16，否则使用 fp32。两种 16 位类型都保留 fp32 主权重。</translation>
    </message>
    <message>
        <source>One worker runs on each: cpu, cpu,cpu or cuda:0,cuda:1. auto takes every usable GPU, or else the CPU. any takes one free GPU, so that queued runs train side by side.</source>
        <translation>每个设备上运行一个工作进程：cpu、cpu,cpu 或 cuda:0,cuda:1。auto 使用所有可用的 GPU，否则使用 CPU。any 使用一个空闲的 GPU，使排队的运行可以同时训练。</translation>
    </message>
    <message>
        <source>The run stays on the CPU, where it was. To move it to a GPU: truestep resume %1 --devices auto</source>
        <translation>该运行仍留在 CPU 上。要将其移到 GPU：truestep resume %1 --devices auto</translation>
    </message>
    <message>
        <source>it does not report the hardware</source>
        <translation>它没有报告硬件信息</translation>
    </message>
    <message>
        <source>Runs are using all GPUs, so this runs on the CPU. To wait for one, name it: --devices %1</source>
        <translation>所有 GPU 都被运行占用，因此将在 CPU 上运行。要等待某个 GPU，请指定它：--devices %1</translation>
    </message>
    <message>
        <source>%1 has no bf16. For a new run, set precision to auto. A run that began in bf16 needs a newer GPU or the CPU.</source>
        <translation>%1 不支持 bf16。新的运行请将 precision 设为 auto。以 bf16 开始的运行需要更新的 GPU 或 CPU。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Correct TRUESTEP_WORKER, or unset it.</source>
        <translation>无法启动 %1：%2。请更正或取消 TRUESTEP_WORKER。</translation>
    </message>
    <message>
        <source>On %1 the fused %2 kernel failed its self-check in %3 (%4). Slower code takes its place, and gives the right results.</source>
        <translation>在 %1 上，融合内核 %2 未通过 %3 自检（%4）。已改用较慢的代码，结果仍然正确。</translation>
    </message>
    <message>
        <source>The self-check of cuda:%1 ended unexpectedly (%2). Try again.</source>
        <translation>cuda:%1 的自检意外结束（%2）。请重试。</translation>
    </message>
    <message>
        <source>Checking the GPU&apos;s kernels, once for this card: %1</source>
        <translation>正在检查 GPU 内核（每张显卡仅一次）：%1</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2 %3 Or set devices to auto or cpu.</source>
        <translation>无法使用 %1。%2 %3 或将 devices 设为 auto 或 cpu。</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it lacks the other cards&apos; precision. To use it too, set precision to fp16 or fp32.</source>
        <translation>未使用 %1（%2），因为它不支持其他显卡的精度。如需同时使用，请将 precision 设为 fp16 或 fp32。</translation>
    </message>
    <message>
        <source>%1 (%2) is left out, since it has less than a quarter of another card&apos;s memory. To use it, name it in devices.</source>
        <translation>未使用 %1（%2），因为其显存不到另一张显卡的四分之一。如需使用，请在 devices 中指定。</translation>
    </message>
    <message>
        <source>%1 (%2) had %3 free.</source>
        <translation>%1（%2）可用内存为 %3。</translation>
    </message>
    <message>
        <source>The weights and their optimizer state take about %1, and %2 (%3) has %4 free. Use LoRA, other devices or a smaller model.</source>
        <translation>权重及其优化器状态约需 %1，而 %2（%3）仅有 %4 可用。请使用 LoRA、其他设备或更小的模型。</translation>
    </message>
    <message>
        <source>Memory ran out on %1. Close other programs, or predict on another device, as with --devices cpu.</source>
        <translation>%1 内存不足。请关闭其他程序，或换用其他设备预测，例如 --devices cpu。</translation>
    </message>
    <message>
        <source>A GPU reported an error (%1). Run &quot;truestep devices --check&quot;, so that a faulty kernel is replaced, and try again.</source>
        <translation>GPU 报告了错误（%1）。请运行“truestep devices --check”以替换有故障的内核，然后重试。</translation>
    </message>
    <message>
        <source>cuda:%1 has too little memory free even to check its kernels. Close other programs that use it.</source>
        <translation>cuda:%1 的可用内存不足以检查内核。请关闭正在使用它的其他程序。</translation>
    </message>
    <message>
        <source>Left out of %1, since Truestep has no counterpart:</source>
        <translation>%1 中以下各项在 Truestep 中没有对应设置，已略去：</translation>
    </message>
    <message>
        <source>--repetition_penalty is &quot;%1&quot;. Give a number above 0, such as 1.1.</source>
        <translation>--repetition_penalty 为“%1”。请给出大于 0 的数，例如 1.1。</translation>
    </message>
    <message>
        <source>Answers that repeat themselves until they are cut off: %1. Train for longer, or try --repetition_penalty 1.1.</source>
        <translation>不断重复直到被截断的回答：%1。请延长训练，或尝试 --repetition_penalty 1.1。</translation>
    </message>
    <message>
        <source>%1 does not list weights files beside it. Restore it or download it again.</source>
        <translation>%1 未列出同一文件夹中的权重文件。请恢复或重新下载。</translation>
    </message>
    <message>
        <source>%1 sets %2 to %3, which is not supported. Merge the adapter with PEFT, and choose the merged model.</source>
        <translation>%1 将 %2 设为 %3，不支持此设置。请用 PEFT 合并适配器，再选择合并后的模型。</translation>
    </message>
    <message>
        <source>Give a CSV, Excel, JSON, Parquet, Arrow, CoNLL or text file to learn from; or a folder, a pattern with *, or several with ; between them.</source>
        <translation>请给出用于学习的 CSV、Excel、JSON、Parquet、Arrow、CoNLL 或文本文件；也可以是文件夹、带 * 的模式，或用 ; 分隔的多个文件。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet to read, in a workbook that has several with data.</source>
        <translation>工作簿有多个含数据的工作表时，要读取的那一个。</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns. If not, they are column_1, column_2 and so on.</source>
        <translation>表格的第一行是否为列名。如果不是，各列依次为 column_1、column_2 等。</translation>
    </message>
    <message>
        <source>The linear modules that get adapters: all-linear, names such as q_proj,v_proj, or peft-default for the query and the value.</source>
        <translation>添加适配器的线性模块：all-linear、q_proj,v_proj 这样的名称，或表示 query 和 value 的 peft-default。</translation>
    </message>
    <message>
        <source>%1 has neither tokenizer.json nor %2. Load its tokenizer in transformers and save it to the model&apos;s folder.</source>
        <translation>%1 中既没有 tokenizer.json 也没有 %2。请在 transformers 中加载其分词器并保存到模型文件夹。</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.json, and its tokenizer is a %2, which is not supported without one. Choose another model.</source>
        <translation>%1 中没有 tokenizer.json，而其分词器 %2 缺少该文件时不受支持。请选择其他模型。</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>它不是 SentencePiece 模型</translation>
    </message>
    <message>
        <source>In the weights file %1, &quot;%2&quot; is not a plain tensor. Save the model again with transformers.</source>
        <translation>权重文件 %1 中的“%2”不是普通张量。请用 transformers 重新保存模型。</translation>
    </message>
    <message>
        <source>it is not a whole file of tensors as torch.save writes it</source>
        <translation>它不是 torch.save 写出的完整张量文件</translation>
    </message>
    <message>
        <source>a tool call in &quot;%1&quot; has no name, or is not JSON. Correct it</source>
        <translation>“%1”中的某个工具调用没有名称，或不是 JSON。请更正</translation>
    </message>
    <message>
        <source>the arguments of the call to %1 are not a JSON object. Correct them</source>
        <translation>调用 %1 的参数不是 JSON 对象。请更正</translation>
    </message>
    <message>
        <source>a message has the weight %1. Give 0 or 1</source>
        <translation>某条消息的权重为 %1。请使用 0 或 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not JSON. Correct it</source>
        <translation>“%1”不是 JSON。请更正</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of pairs of a prompt and an answer. Correct it</source>
        <translation>“%1”不是由提示和回答成对组成的列表。请更正</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of tools. Give each as a JSON object</source>
        <translation>“%1”不是工具列表。请将每个工具写成 JSON 对象</translation>
    </message>
    <message>
        <source>%1, line %2: the sentence is too large. Write a word on each line, and an empty line after each sentence.</source>
        <translation>%1 第 %2 行：句子过大。请每行写一个词，并在每个句子后留一个空行。</translation>
    </message>
    <message>
        <source>a quote opens here and closes on line %1, and so joins lines that each look like a row. Put those two cells in quotes, and double the quotes inside them</source>
        <translation>引号从这里开始，到第 %1 行才闭合，把看起来各自独立的多行连成了一行。请给这两个单元格加上引号，并将其内部的引号写两次</translation>
    </message>
    <message>
        <source>%1 is in a spreadsheet format that Truestep does not read. Save it as .xlsx, or as .csv in UTF-8.</source>
        <translation>%1 是 Truestep 无法读取的电子表格格式。请另存为 .xlsx，或 UTF-8 编码的 .csv。</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Truestep reads. Save the data as .csv, .tsv, .json, .jsonl, .xlsx, .parquet, .arrow, .conll or .txt.</source>
        <translation>%1 不是 Truestep 能读取的文件类型。请将数据存为 .csv、.tsv、.json、.jsonl、.xlsx、.parquet、.arrow、.conll 或 .txt。</translation>
    </message>
    <message>
        <source>%1, line %2 (spreadsheet row %3)</source>
        <translation>%1 第 %2 行（电子表格第 %3 行）</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; sets rows aside for evaluation or testing, but they are used like all others. Move them to a file of their own. Such rows: %2.</source>
        <translation>“%1”列将一些行留作评估或测试，但它们会和其他行一样被使用。请将它们移到单独的文件中。此类行：%2。</translation>
    </message>
    <message>
        <source>Rows that &quot;%1&quot; marks as rejected, and that are left out: %2.</source>
        <translation>被“%1”标记为已拒绝而略过的行：%2。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; seems to mark rows as rejected, but they are used like all others. Remove them if it does. Such rows: %2.</source>
        <translation>“%1”列似乎将一些行标记为已拒绝，但它们会和其他行一样被使用。若确实如此，请删除它们。此类行：%2。</translation>
    </message>
    <message>
        <source>Columns that are not used, so the model never sees them: %1.</source>
        <translation>未被使用、模型不会看到的列：%1。</translation>
    </message>
    <message>
        <source>Rows whose label marks their answer as bad, and that are left out: %1.</source>
        <translation>标签表明回答不佳而被略去的行数：%1。</translation>
    </message>
    <message>
        <source>an answer is empty. Fill it in</source>
        <translation>某个回答为空。请填写</translation>
    </message>
    <message>
        <source>the chat template cannot write several tool calls in one answer. Give each its own</source>
        <translation>对话模板无法在一个回答中写出多个工具调用。请为每个调用单独写一个回答</translation>
    </message>
    <message>
        <source>Rows with text that the chat template drops or changes: %1.</source>
        <translation>含有被对话模板丢弃或改动的文本的行数：%1。</translation>
    </message>
    <message>
        <source>the chat template cannot write a tool&apos;s result. Choose a model that calls tools</source>
        <translation>对话模板无法写出工具的结果。请选择支持工具调用的模型</translation>
    </message>
    <message>
        <source>message %1 (%2)</source>
        <translation>消息 %1（%2）</translation>
    </message>
    <message>
        <source>the tool %1</source>
        <translation>工具 %1</translation>
    </message>
    <message>
        <source>Chats with messages after the last answer that is trained, which teach nothing: %1.</source>
        <translation>在最后一个受训回答之后还有消息（不参与学习）的对话数：%1。</translation>
    </message>
    <message>
        <source>the text of an answer</source>
        <translation>某个回答的文本</translation>
    </message>
    <message>
        <source>Chats with reasoning, which are trained with the template&apos;s option %1 on: %2.</source>
        <translation>带有推理内容、训练时开启模板选项 %1 的对话数：%2。</translation>
    </message>
    <message>
        <source>Rows with text that the tokenizer turns into a special token: %1.</source>
        <translation>含有被分词器转为特殊词元的文本的行数：%1。</translation>
    </message>
    <message>
        <source>Rows with characters that the tokenizer does not know: %1.</source>
        <translation>含有分词器不认识的字符的行数：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for a class, but is not 0 or 1. Correct it</source>
        <translation>“%1”代表一个类别，但不是 0 或 1。请更正</translation>
    </message>
    <message>
        <source>the row is marked in several columns (%1). Set multi_label if texts have several classes, or set label_column to the one that holds the class</source>
        <translation>该行在多个列中被标记（%1）。如果文本有多个类别，请设置 multi_label，或将 label_column 设为包含类别的那一列</translation>
    </message>
    <message>
        <source>Rows that have no label, and are left out: %1.</source>
        <translation>没有标签而被略过的行：%1。</translation>
    </message>
    <message>
        <source>Each row holds one word, and nothing says where a sentence ends, so each word is tagged alone. Add a column sentence_id.</source>
        <translation>每行只有一个词，且没有任何信息表明句子在哪里结束，因此每个词将被单独标注。请添加 sentence_id 列。</translation>
    </message>
    <message>
        <source>Rows that look like a total of the others, and should then be removed: %1.</source>
        <translation>看起来是其他行的合计（若是则应删除）的行：%1。</translation>
    </message>
    <message>
        <source>Rows with words that have no tag, and are no targets: %1.</source>
        <translation>含有无标注（因而不作为目标）的词的行：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a list in which ... stands for items that were left out. Save it whole; in NumPy, use tolist()</source>
        <translation>“%1”中的列表用 ... 省略了部分项。请保存完整的列表；在 NumPy 中可用 tolist()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 in place of a value. Correct the formula, or save the workbook from a spreadsheet program</source>
        <translation>“%1”中是 %2，而不是一个值。请更正公式，或用电子表格程序保存该工作簿</translation>
    </message>
    <message>
        <source>No row of %1 has a label. Choose a file with labels, or set label_column.</source>
        <translation>%1 中没有任何一行带有标签。请选择带标签的文件，或设置 label_column。</translation>
    </message>
    <message>
        <source>%1 holds too many values to be a settings file. Give data as train_file.</source>
        <translation>%1 中的值太多，不是设置文件。数据请通过 train_file 给出。</translation>
    </message>
    <message>
        <source>%1: two columns are named &quot;%2&quot;. Rename one, or set header to false if the file has none.</source>
        <translation>%1：有两列都叫“%2”。请重命名其中一列；如果文件没有表头，请将 header 设为 false。</translation>
    </message>
    <message>
        <source>%1: the row has more than %2 cells. Keep the columns that you train on.</source>
        <translation>%1：该行超过 %2 个单元格。请只保留用于训练的列。</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet or an archive under another name. Unpack it, or give it its own extension, such as .xlsx.</source>
        <translation>%1 其实是改了名的电子表格或压缩包。请解压，或改回正确的扩展名，如 .xlsx。</translation>
    </message>
    <message>
        <source>%1 (use_peft is off)</source>
        <translation>%1（use_peft 未开启）</translation>
    </message>
    <message>
        <source>%1 has a password, or is in Excel&apos;s old format. Save it as .xlsx, with no password.</source>
        <translation>%1 设有密码，或是 Excel 的旧格式。请另存为不带密码的 .xlsx。</translation>
    </message>
    <message>
        <source>%1 is not a whole .xlsx workbook (%2). Copy it again, or save it again as .xlsx.</source>
        <translation>%1 不是完整的 .xlsx 工作簿（%2）。请重新复制，或重新另存为 .xlsx。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than Truestep reads of a workbook. Save the sheet as .csv, in UTF-8.</source>
        <translation>%1 解压后超出了 Truestep 对工作簿的读取上限。请将工作表另存为 UTF-8 编码的 .csv。</translation>
    </message>
    <message>
        <source>%1 has several sheets with data. Set sheet to one of: %2.</source>
        <translation>%1 有多个含数据的工作表。请将 sheet 设为其中之一：%2。</translation>
    </message>
    <message>
        <source>%1 names no base model. Set base_model_name_or_path in it.</source>
        <translation>%1 未指定基础模型。请在其中设置 base_model_name_or_path。</translation>
    </message>
    <message>
        <source>The base of the adapter %1 is an adapter too. Merge that one first.</source>
        <translation>适配器 %1 的基础模型也是适配器。请先合并后者。</translation>
    </message>
    <message>
        <source>%1 has an adapter_config.json, but not the adapter&apos;s weights. Download or copy it again.</source>
        <translation>%1 中有 adapter_config.json，但没有适配器的权重。请重新下载或复制。</translation>
    </message>
    <message>
        <source>%1 has neither model.safetensors nor pytorch_model.bin. Save it again with transformers, or set from_scratch to true to train from random weights.</source>
        <translation>%1 中既没有 model.safetensors 也没有 pytorch_model.bin。请用 transformers 重新保存，或将 from_scratch 设为 true 以从随机权重开始训练。</translation>
    </message>
    <message>
        <source>%1 lacks a file that the index of its weights lists. Download or copy it again.</source>
        <translation>%1 缺少其权重索引中列出的文件。请重新下载或复制。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; started from an adapter, so its own fits no model that PEFT can load. Export it merged.</source>
        <translation>运行“%1”从适配器开始，因此它自己的适配器不适用于 PEFT 能加载的任何模型。请合并后导出。</translation>
    </message>
    <message>
        <source>Truestep now reads other examples from the same files: %1 for training and %2 for evaluation, where there were %3 and %4. Rows left out as bad: %5. The run goes on with its settings, which now give %6 steps in all, but its metrics may not compare with the earlier ones.</source>
        <translation>Truestep 现在从相同的文件中读出了不同的样本：训练 %1 个，评估 %2 个，此前为 %3 个和 %4 个。因有误而略过的行：%5。运行将按原设置继续（现在共 %6 步），但其指标可能无法与之前的比较。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several answers. Keep the one to learn</source>
        <translation>“%1”包含多个回答。请只保留要学习的那一个</translation>
    </message>
    <message>
        <source>Chats with a message of an unusual role, which is not trained: %1.</source>
        <translation>含有不常见角色的消息（不参与训练）的对话数：%1。</translation>
    </message>
    <message>
        <source>Chats in which a message of the user is empty: %1.</source>
        <translation>含有空白用户消息的对话数：%1。</translation>
    </message>
    <message>
        <source>The column with the question, or several to join, with commas between them. Left empty, it is guessed from the header.</source>
        <translation>问题所在的列；也可用逗号列出多列，它们会被拼接。留空则根据表头推断。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds messages, to which no other column can be joined. Name it alone in prompt_column.</source>
        <translation>“%1”包含消息，无法拼接其他列。请在 prompt_column 中只填写该列。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of %2 marks spans of characters, and tagging needs a tag for each word. Export the data as CoNLL, or as lists of words and tags.</source>
        <translation>%2 的“%1”列标注的是字符区间，而词标注需要每个词都有标签。请将数据导出为 CoNLL，或词列表与标签列表。</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect on the task %2.</source>
        <translation>已设置 %1，但它对任务 %2 不起作用。</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>占用磁盘</translation>
    </message>
    <message>
        <source>All runs take %1 on disk, and the cache %2. &quot;truestep clean&quot; frees checkpoints.</source>
        <translation>全部运行占用磁盘 %1，缓存占用 %2。“truestep clean”可释放检查点。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1. What was written is incomplete.</source>
        <translation>无法写出结果：%1。已写出的内容不完整。</translation>
    </message>
    <message>
        <source>%1 Remove them? [y/N]</source>
        <translation>%1 是否删除？[y/N]</translation>
    </message>
    <message>
        <source>Freed %1</source>
        <translation>已释放 %1</translation>
    </message>
    <message>
        <source>A launcher has started this as process %1 of %2. It waits for the others, which meet at %3, port %4.</source>
        <translation>启动器将本进程作为第 %1 个（共 %2 个）启动。正在等待其他进程，会合地址为 %3，端口 %4。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. Use a folder on a file system that has file locks.</source>
        <translation>无法锁定 %1：%2。请使用支持文件锁的文件系统上的文件夹。</translation>
    </message>
    <message>
        <source>Checking the saved weights</source>
        <translation>正在检查已保存的权重</translation>
    </message>
    <message>
        <source>The name holds a line break or another control character. Remove it.</source>
        <translation>名称含有换行符或其他控制字符。请将其删除。</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept. auto keeps two, and only the last once the run has finished. 0 keeps all. The best weights are always kept.</source>
        <translation>保留最新检查点的个数。auto 保留两个，运行完成后只保留最后一个。0 表示全部保留。最佳权重始终保留。</translation>
    </message>
    <message>
        <source>A token cache is damaged. Empty the folder cache in TRUESTEP_HOME.</source>
        <translation>有一个词元缓存已损坏。请清空 TRUESTEP_HOME 中的 cache 文件夹。</translation>
    </message>
    <message>
        <source>%1, or a file that is read with it, changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 或与其一同读取的文件在读取期间发生了变化。请在写入结束后重试。</translation>
    </message>
    <message>
        <source>The run failed while its data and model were being read.</source>
        <translation>运行在读取数据和模型时失败。</translation>
    </message>
    <message>
        <source>%1 The adapter names its base as %2. Load it from the folder that holds that, or give PEFT the base model.</source>
        <translation>%1 适配器将基础模型记为 %2。请在包含它的文件夹中加载，或把基础模型传给 PEFT。</translation>
    </message>
    <message>
        <source>%1 is not a file. Choose another name.</source>
        <translation>%1 不是文件。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is an input of the run &quot;%2&quot;, so an export never replaces it. Choose another name.</source>
        <translation>%1 是运行“%2”的输入，导出绝不会替换它。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is one of Truestep&apos;s own files, so an export never replaces it. Choose another name.</source>
        <translation>%1 是 Truestep 自己的文件，导出绝不会替换它。请另选名称。</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export as Truestep wrote it. Choose another name, or add --force to replace it.</source>
        <translation>%1 已存在，且不是未经修改的先前导出。请另选名称，或加上 --force 以替换它。</translation>
    </message>
    <message>
        <source>The run log was lost, and this run had no backup. Its settings and weights were restored, but not all of its curves.</source>
        <translation>运行日志已丢失，且此运行没有备份。其设置和权重已恢复，但曲线不完整。</translation>
    </message>
    <message>
        <source>Cannot use the run log %1: %2. End the query that another program has open on it.</source>
        <translation>无法使用运行日志 %1：%2。请结束其他程序对它的查询。</translation>
    </message>
    <message>
        <source>The run log %1 is damaged: %2. Start Truestep again, which rebuilds it if it may write there.</source>
        <translation>运行日志 %1 已损坏：%2。请重新启动 Truestep；只要有写入权限，它就会重建日志。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has settings that this Truestep does not know: %2. Update Truestep.</source>
        <translation>运行“%1”含有此版本 Truestep 不认识的设置：%2。请更新 Truestep。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has not been evaluated after any step of its own. Export its last model.</source>
        <translation>运行“%1”在自己的任何一步之后都未评估过。请导出其最后的模型。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; does not have the weights of its best evaluation, at step %2. Export its last model.</source>
        <translation>运行“%1”没有其最佳评估（第 %2 步）的权重。请导出其最后的模型。</translation>
    </message>
    <message>
        <source>The weights of step %1 are not as they were saved: %2 has changed. Restore it, or train the run again.</source>
        <translation>第 %1 步的权重与保存时不同：%2 已改变。请还原该文件，或重新训练。</translation>
    </message>
    <message>
        <source>Waiting for another program to end its query on the run log</source>
        <translation>正在等待其他程序结束对运行日志的查询</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has finished. To train further, branch from it with more epochs: truestep train --parent %2 --num_train_epochs N</source>
        <translation>运行“%1”已完成。若要继续训练，请用更多轮数创建分支：truestep train --parent %2 --num_train_epochs N</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, %2, which is gone. Put it back, or put a link to it there.</source>
        <translation>运行“%1”需要其起始模型 %2，但它已不存在。请将其放回原处，或在该处创建指向它的链接。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the model that it started from, and %2 has changed since. Restore it, or train the run again.</source>
        <translation>运行“%1”需要其起始模型，而 %2 此后已改变。请将其还原，或重新训练。</translation>
    </message>
    <message>
        <source>The run has reached step %1, but its newest saved weights are those of step %2, so they answer.</source>
        <translation>运行已到第 %1 步，但最新保存的权重来自第 %2 步，因此由它们作答。</translation>
    </message>
    <message>
        <source>The %3 runs of the sweep may take %1, and the disk has %2 free. Free some space, or set TRUESTEP_HOME to another disk.</source>
        <translation>参数扫描的 %3 次运行可能占用 %1，而磁盘剩余 %2。请释放空间，或将 TRUESTEP_HOME 设到其他磁盘。</translation>
    </message>
    <message>
        <source>%1 changed while it was being loaded. Try again once nothing writes to it.</source>
        <translation>%1 在加载期间发生了变化。请在写入结束后重试。</translation>
    </message>
    <message>
        <source>Cannot listen at %1, port %2: %3. Choose another MASTER_PORT.</source>
        <translation>无法在 %1 的端口 %2 上监听：%3。请另选 MASTER_PORT。</translation>
    </message>
    <message>
        <source>%1 has %2, but %3 does not serve it. Try again later, or check HF_ENDPOINT.</source>
        <translation>%1 包含 %2，但 %3 未提供该文件。请稍后重试，或检查 HF_ENDPOINT。</translation>
    </message>
    <message>
        <source>The Hub has no public model &quot;%1&quot;. Check the id; for a private or gated model, unset HF_HUB_DISABLE_IMPLICIT_TOKEN.</source>
        <translation>Hub 上没有公开模型“%1”。请检查 ID；如为私有或受限模型，请取消设置 HF_HUB_DISABLE_IMPLICIT_TOKEN。</translation>
    </message>
    <message>
        <source>The Hub cannot be reached to ask whether %1 has %2. Try again later, or set HF_HUB_OFFLINE=1 to use the cached files as they are.</source>
        <translation>无法连接 Hub 以确认 %1 是否包含 %2。请稍后重试，或设置 HF_HUB_OFFLINE=1 以直接使用缓存的文件。</translation>
    </message>
    <message>
        <source>%1 is not in the Hub cache, and %2 is set. Unset it, or give a model folder.</source>
        <translation>%1 不在 Hub 缓存中，且已设置 %2。请取消该设置，或指定模型文件夹。</translation>
    </message>
    <message>
        <source>Only a part of %1 is in the Hub cache, and %2 is set. Unset it to download the rest.</source>
        <translation>Hub 缓存中只有 %1 的一部分，且已设置 %2。请取消该设置以下载其余部分。</translation>
    </message>
    <message>
        <source>%1 is not a proxy that Truestep can use. Write it as http://host:port or socks5://host:port, and percent-encode any password.</source>
        <translation>%1 不是 Truestep 可用的代理。请写成 http://host:port 或 socks5://host:port，并对密码进行百分号编码。</translation>
    </message>
    <message>
        <source>%1 is %2, which holds no PEM certificate. Correct it or unset it.</source>
        <translation>%1 为 %2，其中没有 PEM 证书。请更正或取消该设置。</translation>
    </message>
    <message>
        <source>%1 of %2 is not in the Hub cache, and %3 cannot be written. Set HF_HUB_CACHE to a folder that you can write.</source>
        <translation>%2 的 %1 不在 Hub 缓存中，且无法写入 %3。请将 HF_HUB_CACHE 设为可写入的文件夹。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is training, and will replace this model. Wait for it, or start from one of its checkpoints.</source>
        <translation>运行“%1”正在训练，将会替换此模型。请等它结束，或从它的某个检查点开始。</translation>
    </message>
    <message>
        <source>Use the best model</source>
        <translation>使用最佳模型</translation>
    </message>
    <message>
        <source>%1 is the data of the run &quot;%2&quot;, and would be deleted too. Move it first.</source>
        <translation>%1 是运行“%2”的数据，会被一并删除。请先将其移走。</translation>
    </message>
    <message>
        <source>The weights of the run &quot;%1&quot; are gone from its folder. Put them back, or train the run again.</source>
        <translation>运行“%1”的权重已不在其文件夹中。请将其放回，或重新训练。</translation>
    </message>
    <message>
        <source>%1 is among a run&apos;s weights, where Truestep replaces and removes files. Choose another place.</source>
        <translation>%1 位于某次运行的权重文件夹中，Truestep 会替换和删除那里的文件。请另选位置。</translation>
    </message>
    <message>
        <source>Starts from the beginning, since &quot;%1&quot; has no checkpoint to go on from.</source>
        <translation>从头开始，因为“%1”没有可供继续的检查点。</translation>
    </message>
    <message>
        <source>The parent has no checkpoint up to step %1, so the branch trains from the beginning.</source>
        <translation>父运行在第 %1 步及之前没有检查点，因此分支将从头训练。</translation>
    </message>
    <message>
        <source>Nothing new for %1: run %2 has it all, up to step %3.</source>
        <translation>%1 没有新内容：运行 %2 已包含截至第 %3 步的全部数据。</translation>
    </message>
    <message>
        <source>Files that were added to %1 or edited there have been moved to %2.</source>
        <translation>在 %1 中添加或编辑过的文件已移至 %2。</translation>
    </message>
    <message>
        <source>The adapter %1 was trained on other weights than its base model has now. Restore them, or remove %2 from the adapter to use it on these.</source>
        <translation>适配器 %1 训练时所用的权重与其基础模型现在的权重不同。请恢复原权重，或从适配器中删除 %2 以在当前权重上使用。</translation>
    </message>
    <message>
        <source>%1 A run goes on with the files that it began with. If you have moved one, name its new place: truestep resume %2 --train_file FILE, or --eval_file FILE.</source>
        <translation>%1 运行会继续使用开始时的文件。如果移动过文件，请指定新位置：truestep resume %2 --train_file 文件，或 --eval_file 文件。</translation>
    </message>
    <message>
        <source>The run log %1 is too old. Open it once with Truestep 0.3, which upgrades it.</source>
        <translation>运行日志 %1 的版本过旧。请先用 Truestep 0.3 打开一次以完成升级。</translation>
    </message>
    <message>
        <source>%1 is missing, so the run cannot go on. Restore it, or start a new run from its model.</source>
        <translation>缺少 %1，因此该运行无法继续。请恢复该文件，或用它的模型开始新的运行。</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>一段文本</translation>
    </message>
    <message>
        <source>A text with the model&apos;s mask token, such as [MASK]</source>
        <translation>含有模型掩码词元（如 [MASK]）的文本</translation>
    </message>
    <message>
        <source>The start of a text</source>
        <translation>一段文本的开头</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>一条消息</translation>
    </message>
    <message>
        <source>transformers has no %1 model for this task, so it could not load the result. Choose another model, or another task.</source>
        <translation>transformers 没有适用于此任务的 %1 模型，因此无法加载训练结果。请选择其他模型或其他任务。</translation>
    </message>
    <message>
        <source>LoRA dropout</source>
        <translation>LoRA dropout</translation>
    </message>
    <message>
        <source>The share of each adapter&apos;s inputs that is dropped in training.</source>
        <translation>训练时每个适配器的输入中被丢弃的比例。</translation>
    </message>
    <message>
        <source>The weights in %1 were overwritten, and the saved model needs them. Restore them, and try again.</source>
        <translation>%1 中的权重已被覆盖，而保存的模型需要它们。请恢复后重试。</translation>
    </message>
    <message>
        <source>--show is %1, and the last example is number %2.</source>
        <translation>--show 为 %1，而最后一个样本的编号是 %2。</translation>
    </message>
    <message>
        <source>the chat template refuses the row (%1). Move its system text to the start of the first user message</source>
        <translation>聊天模板拒绝了此行（%1）。请将其系统文本移到第一条用户消息的开头</translation>
    </message>
    <message>
        <source>the chat template cannot write this tool call. Write it in the answer&apos;s text as the model does, or choose another model</source>
        <translation>聊天模板无法写出此工具调用。请按模型的写法将其写入回答文本，或选择其他模型</translation>
    </message>
    <message>
        <source>The adapter %1 names the folder %2 as its base, which is not there. Correct base_model_name_or_path in its adapter_config.json.</source>
        <translation>适配器 %1 指定文件夹 %2 为其基础模型，但该文件夹不存在。请更正其 adapter_config.json 中的 base_model_name_or_path。</translation>
    </message>
    <message>
        <source>%1 is set, but has no effect while lora_rank is 0.</source>
        <translation>已设置 %1，但 lora_rank 为 0 时它不起作用。</translation>
    </message>
    <message>
        <source>The model has no head for this task that transformers loads, so a new one starts from random weights. It needs much more text than a trained one.</source>
        <translation>模型没有 transformers 能为此任务加载的输出头，因此新的输出头将从随机权重开始。它比已训练的输出头需要多得多的文本。</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>自动选择：</translation>
    </message>
    <message>
        <source>model is not set. These suit the data and this machine:%1</source>
        <translation>未设置 model。以下模型适合这些数据和本机：%1</translation>
    </message>
    <message>
        <source>For %1, in English:</source>
        <translation>用于 %1（英语）：</translation>
    </message>
    <message>
        <source>For %1, in any language:</source>
        <translation>用于 %1（任意语言）：</translation>
    </message>
    <message>
        <source>For the next run:%1</source>
        <translation>下次运行可用：%1</translation>
    </message>
    <message>
        <source>Against &quot;%1&quot;, with 95% paired bootstrap intervals:</source>
        <translation>与“%1”相比（95% 配对自助法区间）：</translation>
    </message>
    <message>
        <source>--minutes is &quot;%1&quot;. Give a number above 0.</source>
        <translation>--minutes 为“%1”。请给出大于 0 的数。</translation>
    </message>
    <message>
        <source>class_weights has &quot;%1&quot;. Write none, balanced, or classes with weights above 0, as in fraud: 10, other: 1.</source>
        <translation>class_weights 含有“%1”。请写 none、balanced，或类别及大于 0 的权重，例如 fraud: 10, other: 1。</translation>
    </message>
    <message>
        <source>class_weights names &quot;%1&quot;, which is not a class. Choose among: %2.</source>
        <translation>class_weights 中的“%1”不是类别。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>eval_rows lists every row, which leaves none to train on.</source>
        <translation>eval_rows 列出了所有行，没有可供训练的行。</translation>
    </message>
    <message>
        <source>%2 names line %1, where no training example starts. Take it off the list.</source>
        <translation>%2 列出了第 %1 行，但没有训练样本从该行开始。请将其移除。</translation>
    </message>
    <message>
        <source>The file has a tag for each word.</source>
        <translation>文件中每个词都有一个标记。</translation>
    </message>
    <message>
        <source>The file has prompts with answers.</source>
        <translation>文件包含提示及其回答。</translation>
    </message>
    <message>
        <source>The file has text and no labels.</source>
        <translation>文件只有文本，没有标签。</translation>
    </message>
    <message>
        <source>Each text has a list of classes.</source>
        <translation>每条文本都有一个类别列表。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds many different numbers.</source>
        <translation>“%1”列包含许多不同的数值。</translation>
    </message>
    <message>
        <source>No column points to another task.</source>
        <translation>没有任何列表明是其他任务。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds classes.</source>
        <translation>“%1”列包含类别。</translation>
    </message>
    <message>
        <source>%1 is the file that is being read. Choose another name.</source>
        <translation>%1 是正在读取的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2. Blank ones, with no prediction: %3.</source>
        <translation>已写入 %1。行数：%2。无预测的空行：%3。</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2.</source>
        <translation>已写入 %1。行数：%2。</translation>
    </message>
    <message>
        <source>The answers do not match the rows of %1 one to one. Predict without --output.</source>
        <translation>答案与 %1 的行无法一一对应。请不带 --output 进行预测。</translation>
    </message>
    <message>
        <source>A corrected copy needs one training file with one label column. Export the list instead, and correct the files by hand.</source>
        <translation>修正副本需要单个训练文件且只有一个标签列。请改为导出列表，并手动修正文件。</translation>
    </message>
    <message>
        <source>%1 is not a kind of table that Truestep writes. End its name in .csv, .tsv, .xlsx or .jsonl.</source>
        <translation>%1 不是 Truestep 能写出的表格类型。名称请以 .csv、.tsv、.xlsx 或 .jsonl 结尾。</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 rows. Write a .csv file instead.</source>
        <translation>工作表最多容纳 %1 行。请改写为 .csv 文件。</translation>
    </message>
    <message>
        <source>Row %1 has a cell of more than %2 characters, which a worksheet cannot hold. Write a .csv file instead.</source>
        <translation>第 %1 行有单元格超过 %2 个字符，工作表无法容纳。请改写为 .csv 文件。</translation>
    </message>
    <message>
        <source>A tenth of the run, so that the first steps do no harm.</source>
        <translation>占运行的十分之一，以免最初几步造成破坏。</translation>
    </message>
    <message>
        <source>It gives %1 steps an epoch.</source>
        <translation>每轮 %1 步。</translation>
    </message>
    <message>
        <source>For %1 examples. Fewer examples need more passes.</source>
        <translation>适用于 %1 个样本。样本越少，所需轮数越多。</translation>
    </message>
    <message>
        <source>For a model of width %1. Wider models need lower rates.</source>
        <translation>适用于宽度为 %1 的模型。模型越宽，学习率应越低。</translation>
    </message>
    <message>
        <source>For random weights of width %1.</source>
        <translation>适用于宽度为 %1 的随机权重。</translation>
    </message>
    <message>
        <source>For adapters on a model of width %1, which need more than its own weights.</source>
        <translation>适用于宽度为 %1 的模型上的适配器，其学习率需高于模型自身权重。</translation>
    </message>
    <message>
        <source>Random weights give nothing to fit it to.</source>
        <translation>随机权重没有可供拟合的内容。</translation>
    </message>
    <message>
        <source>There are too many classes to fit it quickly.</source>
        <translation>类别太多，无法快速拟合。</translation>
    </message>
    <message>
        <source>Training starts from what the frozen model can already do.</source>
        <translation>训练从冻结模型已有的能力出发。</translation>
    </message>
    <message>
        <source>It limits the harm of wrong labels.</source>
        <translation>可减轻错误标签的危害。</translation>
    </message>
    <message>
        <source>One class is far more common than the others.</source>
        <translation>有一个类别远比其他类别常见。</translation>
    </message>
    <message>
        <source>Five evaluations to pick the best model from.</source>
        <translation>评估五次，从中选出最佳模型。</translation>
    </message>
    <message>
        <source>Once an epoch.</source>
        <translation>每轮一次。</translation>
    </message>
    <message>
        <source>It counts rare classes as much as common ones.</source>
        <translation>稀有类别与常见类别同等重要。</translation>
    </message>
    <message>
        <source>It counts whole entities.</source>
        <translation>按完整实体计分。</translation>
    </message>
    <message>
        <source>It counts each class of each text.</source>
        <translation>计入每条文本的每个类别。</translation>
    </message>
    <message>
        <source>It varies least by chance.</source>
        <translation>受偶然因素影响最小。</translation>
    </message>
    <message>
        <source>Stopping early needs evaluations. Give an eval_file, or raise eval_fraction.</source>
        <translation>提前停止需要评估。请给出 eval_file 或提高 eval_fraction。</translation>
    </message>
    <message>
        <source>Scoring, micro-batch %1 of %2</source>
        <translation>正在评分，微批 %1 / %2</translation>
    </message>
    <message>
        <source>Training all weights of a model this large takes about %1 of memory. LoRA usually does as well on a small data set, in a fraction of it.</source>
        <translation>训练如此大的模型的全部权重约需 %1 内存。在小数据集上，LoRA 通常效果相当，而内存只需一小部分。</translation>
    </message>
    <message>
        <source>the quickest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>larger, and often better</source>
        <translation>更大，通常更好</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>The model&apos;s trained head (%1) does not fit this task and these labels, so a new one takes its place.</source>
        <translation>模型已训练的输出头（%1）不适合此任务和这些标签，因此将换用新的输出头。</translation>
    </message>
    <message>
        <source>The classes are imbalanced: %1 of %2 training examples are &quot;%3&quot;. Accuracy would flatter the model, so its score is macro F1.</source>
        <translation>类别不平衡：%2 个训练样本中有 %1 个是“%3”。准确率会高估模型，因此以宏平均 F1 为得分。</translation>
    </message>
    <message>
        <source>Scoring the model</source>
        <translation>正在为模型评分</translation>
    </message>
    <message>
        <source>No sample answers were generated. %1</source>
        <translation>未生成示例回答。%1</translation>
    </message>
    <message>
        <source>The test file was not scored. %1</source>
        <translation>未对测试文件评分。%1</translation>
    </message>
    <message>
        <source>Standard: chosen for the model and the data</source>
        <translation>标准：根据模型和数据选择</translation>
    </message>
    <message>
        <source>Trainer&apos;s defaults</source>
        <translation>Trainer 的默认值</translation>
    </message>
    <message>
        <source>eval_rows and eval_file both say what to evaluate on. Clear one.</source>
        <translation>eval_rows 和 eval_file 都指定了评估数据。请清除其中一个。</translation>
    </message>
    <message>
        <source>class_weights and label_smoothing_factor need one class for each text. Set them to auto, or turn multi_label off.</source>
        <translation>class_weights 和 label_smoothing_factor 要求每条文本只有一个类别。请将其设为 auto，或关闭 multi_label。</translation>
    </message>
    <message>
        <source>%2 has &quot;%1&quot;. List lines, as in 17, 214. Write 2:214 for one in the second file.</source>
        <translation>%2 含有“%1”。请列出行号，例如 17, 214。第二个文件中的行请写作 2:214。</translation>
    </message>
    <message>
        <source>What the model learns to do. auto tells it from the file&apos;s columns.</source>
        <translation>模型要学习的任务。auto 会根据文件的列来判断。</translation>
    </message>
    <message>
        <source>From every class</source>
        <translation>取自每个类别</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>留出的行</translation>
    </message>
    <message>
        <source>stratified holds out the same share of each class, and at least one row of each that has two.</source>
        <translation>stratified 从每个类别留出相同比例；凡有两行的类别至少留出一行。</translation>
    </message>
    <message>
        <source>Held-out lines</source>
        <translation>留出的行号</translation>
    </message>
    <message>
        <source>Lines of the training file to hold out, such as 17, 214, in place of a share.</source>
        <translation>要从训练文件中留出的行（例如 17, 214），用以代替比例。</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Labelled examples that the run&apos;s model is scored on once, at the end. They play no part in choosing it.</source>
        <translation>带标签的样本，仅在结束时为模型评分一次，不参与模型的选择。</translation>
    </message>
    <message>
        <source>Fitted to the data</source>
        <translation>按数据拟合</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>New head</source>
        <translation>新输出头</translation>
    </message>
    <message>
        <source>How a new head for classes, tags or a number starts. fitted trains it on the frozen model before the first step.</source>
        <translation>用于类别、标记或数值的新输出头如何初始化。fitted 会在第一步之前基于冻结模型训练它。</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>The share of each label that training spreads over all classes.</source>
        <translation>训练时从每个标签分摊到所有类别的比例。</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>How much each class counts in training: none, balanced (each class as much as any other), or a list such as fraud: 10, other: 1.</source>
        <translation>各类别在训练中的分量：none、balanced（各类别同等重要），或 fraud: 10, other: 1 这样的列表。</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>示例回答</translation>
    </message>
    <message>
        <source>At the end, the model answers this many evaluation prompts, before and after training, and the answers are scored.</source>
        <translation>结束时，训练前后的模型会各回答这么多条评估提示，并为回答评分。</translation>
    </message>
    <message>
        <source>Only a run that Truestep has finished and evaluated can be improved.</source>
        <translation>只有 Truestep 已完成并评估过的运行才能改进。</translation>
    </message>
    <message>
        <source>Trial %1, with %2 s left. The best so far is &quot;%3&quot;.</source>
        <translation>第 %1 次试验，剩余 %2 秒。目前最佳的是“%3”。</translation>
    </message>
    <message>
        <source>%1 has changed since the run trained. Restore it, or train again.</source>
        <translation>%1 在训练之后已被更改。请恢复它，或重新训练。</translation>
    </message>
    <message>
        <source>%1 has several rows on one line, and not all were used, so they cannot be told apart. Save it as JSON Lines, and train again.</source>
        <translation>%1 的一行中有多条记录且未全部使用，因此无法区分。请另存为 JSON Lines 后重新训练。</translation>
    </message>
    <message>
        <source>Labels can be checked only where each text has one class or one number.</source>
        <translation>只有每条文本对应一个类别或一个数值时才能检查标签。</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>正在检查标签</translation>
    </message>
    <message>
        <source>The run overfitted after step %1, so the model of step %2 was kept. A shorter run may do better.</source>
        <translation>运行在第 %1 步之后过拟合，因此保留了第 %2 步的模型。更短的运行可能更好。</translation>
    </message>
    <message>
        <source>The model has overfitted: it was better at step %1 than at its end.</source>
        <translation>模型已过拟合：它在第 %1 步时比结束时更好。</translation>
    </message>
    <message>
        <source>The model was still improving when the run ended.</source>
        <translation>运行结束时模型仍在改进。</translation>
    </message>
    <message>
        <source>The model is not clearly better than always answering with the commonest class. It may need more examples, or other settings.</source>
        <translation>模型并不明显优于总是回答最常见的类别。它可能需要更多样本或其他设置。</translation>
    </message>
    <message>
        <source>Training did not improve on the model that it started from. More examples, or corrected labels, are the likeliest help.</source>
        <translation>训练未能改进起始模型。增加样本或修正标签最可能有帮助。</translation>
    </message>
    <message>
        <source>The model never predicts these classes: %1. More examples of them would help most.</source>
        <translation>模型从不预测这些类别：%1。增加它们的样本最有帮助。</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>完全匹配</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Fitting the head to the frozen model</source>
        <translation>正在基于冻结模型拟合输出头</translation>
    </message>
    <message>
        <source>The model&apos;s outputs are not finite before any step. Check its weights, or set precision to fp32.</source>
        <translation>模型的输出在第一步之前就不是有限值。请检查其权重，或将 precision 设为 fp32。</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>已为 %1 评分</translation>
    </message>
    <message>
        <source>Wrote %1, without the rows that cannot be read: %2.</source>
        <translation>已写入 %1，未包含无法读取的 %2 行。</translation>
    </message>
    <message>
        <source>In a run this long, tags are learnt better from it.</source>
        <translation>在这么长的运行中，这样学习标记效果更好。</translation>
    </message>
    <message>
        <source>Rows checked: %1. Suspect: %2.</source>
        <translation>已检查 %1 行，可疑的有 %2 行。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the run was trained on. Rename the column that is meant, or name it with --%3.</source>
        <translation>%1 没有此运行训练所用的列“%2”。请重命名相应的列，或用 --%3 指定它。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, so &quot;%3&quot; was read.</source>
        <translation>%1 没有“%2”列，因此读取了“%3”。</translation>
    </message>
    <message>
        <source>Rows that the run also trained on, which flatters the score: %1.</source>
        <translation>此运行也训练过的行（会使得分偏高）：%1。</translation>
    </message>
    <message>
        <source>Test examples that are also trained on, which flatters their score: %1.</source>
        <translation>同时用于训练的测试样本（会使其得分偏高）：%1。</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; looks like a list of classes, but counts as a class of its own.</source>
        <translation>标签“%1”看起来是类别列表，却被当作单独的类别。</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>With commas between them</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>要添加的标记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Name, tags and note</source>
        <translation>名称、标记和备注</translation>
    </message>
</context>
<context>
    <name>PreflightText</name>
    <message>
        <source>Takes about %1, and %2 of memory on each device.</source>
        <translation>约需 %1，每个设备占用 %2 内存。</translation>
    </message>
    <message>
        <source>Takes about %1, and %2 of memory.</source>
        <translation>约需 %1，占用 %2 内存。</translation>
    </message>
    <message>
        <source>Tokens an example: median %1, 99% within %2, longest %3.</source>
        <translation>每个样本的词元数：中位数 %1，99% 不超过 %2，最长 %3。</translation>
    </message>
    <message>
        <source>evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>词元：%1</translation>
    </message>
    <message>
        <source>cut off: %1</source>
        <translation>被截去：%1</translation>
    </message>
    <message>
        <source>targets: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>label: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Supported: %1, %2 million weights</source>
        <translation>支持：%1，%2 百万个权重</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 million weights, roughly %2 to train; %3</source>
        <translation>%1 百万个权重，训练约需 %2；%3</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Check labels</source>
        <translation>检查标签</translation>
    </message>
    <message>
        <source>Improve this run…</source>
        <translation>改进此运行…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes, the weakest first</source>
        <translation>类别（最弱的在前）</translation>
    </message>
    <message>
        <source>Most confused</source>
        <translation>最易混淆</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Setting unsure rows aside</source>
        <translation>搁置不确定的行</translation>
    </message>
    <message>
        <source>Sample answers</source>
        <translation>示例回答</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>评分数据</translation>
    </message>
    <message>
        <source>Label a file…</source>
        <translation>标注文件…</translation>
    </message>
    <message>
        <source>Score a file…</source>
        <translation>用文件评分…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Evaluation rows</source>
        <translation>评估行</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Set up a run with the fix</source>
        <translation>按建议设置新运行</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>选择带标签的文件</translation>
    </message>
    <message>
        <source>Save the labelled copy</source>
        <translation>保存标注后的副本</translation>
    </message>
    <message>
        <source>Choose a file to label</source>
        <translation>选择要标注的文件</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小 (MB)</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Saves a checkpoint and frees the devices. Resume goes on exactly from there.</source>
        <translation>保存检查点并释放设备。恢复后会从该处精确地继续。</translation>
    </message>
    <message>
        <source>Ends the run and keeps the weights as they are.</source>
        <translation>结束运行并保留当前的权重。</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>已见样本</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>已见词元</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Measure time and memory</source>
        <translation>测量时间和内存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Queue %1 runs</source>
        <translation>排入 %1 次运行</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>Chosen automatically:</source>
        <translation>自动选择：</translation>
    </message>
    <message>
        <source>Suggested models</source>
        <translation>推荐的模型</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>These runs were evaluated on different data, so their metrics do not compare: %1.</source>
        <translation>这些运行使用了不同的评估数据，因此指标不可比：%1。</translation>
    </message>
    <message>
        <source>From &quot;%2&quot; to &quot;%1&quot;, on the same evaluation rows, with 95% paired bootstrap intervals:</source>
        <translation>从“%2”到“%1”的变化，基于相同的评估行，附 95% 配对自助法区间：</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), a clear difference.</source>
        <translation>%1：%2（%3 至 %4），差异明显。</translation>
    </message>
    <message>
        <source>%1: %2 (%3 to %4), which may be chance.</source>
        <translation>%1：%2（%3 至 %4），可能出于偶然。</translation>
    </message>
    <message>
        <source>%1, trained with Truestep for %2 steps on %3 examples.</source>
        <translation>%1，使用 Truestep 在 %3 个样本上训练了 %2 步。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>与默认值不同的设置</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>梯度范数</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>词元/秒</translation>
    </message>
    <message>
        <source>Evaluation loss</source>
        <translation>评估损失</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1: %2% of %3</source>
        <translation>%1：%2%，共 %3</translation>
    </message>
    <message>
        <source>Pausing, and saving a checkpoint</source>
        <translation>正在暂停并保存检查点</translation>
    </message>
    <message>
        <source>Stopping, and saving the weights</source>
        <translation>正在停止并保存权重</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>导入自 %1</translation>
    </message>
    <message>
        <source>Waiting for the runs before it</source>
        <translation>正在等待前面的运行</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>第 %1 / %2 轮</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>evaluating, micro-batch %1 of %2</source>
        <translation>评估中，第 %1 / %2 个微批次</translation>
    </message>
    <message>
        <source>micro-batch %1 of %2</source>
        <translation>第 %1 / %2 个微批次</translation>
    </message>
    <message>
        <source>ended early, for want of a new best</source>
        <translation>因没有新的最佳结果而提前结束</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Model kept</source>
        <translation>保留的模型</translation>
    </message>
    <message>
        <source>Best evaluation</source>
        <translation>最佳评估</translation>
    </message>
    <message>
        <source>Step %1, by %2</source>
        <translation>第 %1 步，依据 %2</translation>
    </message>
    <message>
        <source>Last training loss</source>
        <translation>最后的训练损失</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>已见样本</translation>
    </message>
    <message>
        <source>Tokens seen</source>
        <translation>已见词元</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 词元/秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Model folder</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>Unknown settings</source>
        <translation>未知设置</translation>
    </message>
    <message>
        <source>Model weights</source>
        <translation>模型权重</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>未评估</translation>
    </message>
    <message>
        <source>Checkpoints take about %1 that can be freed. Models and the best weights stay, and unfinished runs can still resume. A branch of a finished run would start from the beginning.</source>
        <translation>检查点约有 %1 可以释放。模型和最佳权重会保留，未完成的运行仍可恢复。此后从已完成的运行创建的分支将从头开始。</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; (%2) to &quot;%3&quot; (%4), on %5, with 95% paired bootstrap intervals:</source>
        <translation>从“%1”（%2）到“%3”（%4），基于 %5（95% 配对自助法区间）：</translation>
    </message>
    <message>
        <source>%1 on the test file</source>
        <translation>测试文件上的%1</translation>
    </message>
    <message>
        <source>%1 at step %2 (at the start: %3)</source>
        <translation>第 %2 步为 %1（开始时：%3）</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误分析</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The trained model is in %1</source>
        <translation>训练好的模型位于 %1</translation>
    </message>
    <message>
        <source>The model of step %1 is in %2</source>
        <translation>第 %1 步的模型位于 %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>At cursor</source>
        <translation>光标处</translation>
    </message>
</context>
<context>
    <name>SettingField</name>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>收起设置</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>The step&apos;s examples</source>
        <translation>该步的样本</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Branch without these rows…</source>
        <translation>排除这些行并分支…</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>分支…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>The step after</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Fills in the form to go on from before this step, with any setting that you change.</source>
        <translation>填好表单，以便从此步之前继续，并应用您更改的设置。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>A branch goes on from the checkpoint of step %1.</source>
        <translation>分支将从第 %1 步的检查点继续。</translation>
    </message>
    <message>
        <source>There is no checkpoint before this step, so a branch starts from the beginning.</source>
        <translation>此步之前没有检查点，分支将从头开始。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 runs compared</source>
        <translation>%1 次运行的比较</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>第 %2 步：%1</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>last training loss: %1</source>
        <translation>最后的训练损失：%1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The last evaluations</source>
        <translation>最后几次评估</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Steps and batches</source>
        <translation>步与批次</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Settings that are not the defaults</source>
        <translation>与默认值不同的设置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>%1 examples of %2 (XXH3 %3)</source>
        <translation>%2 中的 %1 个样本（XXH3 %3）</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>评估数据</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入自</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>词元/秒</translation>
    </message>
    <message>
        <source>Data, model and hardware</source>
        <translation>数据、模型与硬件</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The hardest evaluation examples of %1</source>
        <translation>%1 最难的评估样本</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>如何复现</translation>
    </message>
</context>
<context>
    <name>SuspectsView</name>
    <message>
        <source>Suspect labels</source>
        <translation>可疑标签</translation>
    </message>
    <message>
        <source>The selected example</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save and train again…</source>
        <translation>保存并重新训练…</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>新标签</translation>
    </message>
    <message>
        <source>Change to… (C)</source>
        <translation>改为…（C）</translation>
    </message>
    <message>
        <source>Saves a corrected copy, and trains on it with the same settings and held-out rows.</source>
        <translation>保存修正后的副本，并以相同的设置和留出行在其上训练。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>接受（A）</translation>
    </message>
    <message>
        <source>Keep (K)</source>
        <translation>保留（K）</translation>
    </message>
    <message>
        <source>Drop (D)</source>
        <translation>删除（D）</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>正在检查标签…</translation>
    </message>
    <message>
        <source>Suspect: %1 of %2 rows, the likeliest first. Corrected: %3. Your file is never changed.</source>
        <translation>%2 行中有 %1 行可疑，最可能的在前。已修正：%3。您的文件不会被更改。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one label of this run.</source>
        <translation>“%1”不是此运行的唯一标签。</translation>
    </message>
    <message>
        <source>Save the corrected copy</source>
        <translation>保存修正后的副本</translation>
    </message>
</context>
<context>
    <name>TrainingSession</name>
    <message>
        <source>To go on: truestep resume %1</source>
        <translation>若要继续：truestep resume %1</translation>
    </message>
    <message>
        <source>Step %1: evaluation loss %2</source>
        <translation>第 %1 步：评估损失 %2</translation>
    </message>
    <message>
        <source>Pausing. Press Ctrl-C again to end at once, without a checkpoint.</source>
        <translation>正在暂停。再按一次 Ctrl-C 可立即结束，但不保存检查点。</translation>
    </message>
    <message>
        <source>%1 left · loss %2 · %3 · %4 tokens/s</source>
        <translation>剩余 %1 · 损失 %2 · %3 · %4 词元/秒</translation>
    </message>
</context>
<context>
    <name>TryView</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>训练后</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>训练前</translation>
    </message>
    <message>
        <source>Type below, and the answer appears here.</source>
        <translation>在下方输入，回答会显示在这里。</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>要试的文本</translation>
    </message>
    <message>
        <source>The second text</source>
        <translation>第二段文本</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>The answer repeats itself, and was cut off.</source>
        <translation>回答不断重复，已被截断。</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>重复惩罚</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>%1 is %2 on %3 evaluation rows.</source>
        <translation>在 %3 个评估行上，%1为 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 on the %3 rows of %4.</source>
        <translation>在 %4 的 %3 行上，%1为 %2。</translation>
    </message>
    <message>
        <source>The 95% interval is %1 to %2.</source>
        <translation>95% 区间为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Always answering with the commonest class gives %1.</source>
        <translation>总是回答最常见的类别可得 %1。</translation>
    </message>
    <message>
        <source>The frozen model with a fitted head gives %1.</source>
        <translation>冻结模型加拟合的输出头可得 %1。</translation>
    </message>
    <message>
        <source>Before training it was %1.</source>
        <translation>训练前为 %1。</translation>
    </message>
    <message>
        <source>On %1 sample prompts, ROUGE-L went from %2 to %3, and exact matches from %4 to %5.</source>
        <translation>在 %1 条示例提示上，ROUGE-L 从 %2 变为 %3，完全匹配从 %4 变为 %5。</translation>
    </message>
    <message>
        <source>This model has not been evaluated. Score it on a labelled file to see how good it is.</source>
        <translation>此模型尚未评估。请用带标签的文件为其评分，以了解其效果。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Predicted as</source>
        <translation>预测为</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>最低概率</translation>
    </message>
    <message>
        <source>Rows kept</source>
        <translation>保留的行</translation>
    </message>
    <message>
        <source>Their accuracy</source>
        <translation>其准确率</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>训练前</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>训练后</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>automatic settings</source>
        <translation>自动设置</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>No other run fits in that time. This one took %1.</source>
        <translation>该时间内无法完成其他运行。此运行用时 %1。</translation>
    </message>
    <message>
        <source>No trial beat &quot;%1&quot;. More examples, or corrected labels, are the likeliest help.</source>
        <translation>没有试验胜过“%1”。增加样本或修正标签最可能有帮助。</translation>
    </message>
    <message>
        <source>The winner is &quot;%1&quot;: %2 %3, against %4.</source>
        <translation>最佳的是“%1”：%2 %3，原为 %4。</translation>
    </message>
    <message>
        <source>It was picked on the evaluation rows, which flatters it. A test file gives a fair score.</source>
        <translation>它是在评估行上选出的，得分会偏高。测试文件能给出公正的得分。</translation>
    </message>
</context>
<context>
    <name>truestep::ChartGrid</name>
    <message>
        <source>Curves appear here with the first step.</source>
        <translation>第一步完成后，曲线会显示在这里。</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
</context>
<context>
    <name>truestep::CompareView</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Select two runs to compare them on the same evaluation rows.</source>
        <translation>选择两次运行，即可在相同的评估行上比较它们。</translation>
    </message>
    <message>
        <source>Showing the newest %1 of the selected runs</source>
        <translation>仅显示所选运行中最新的 %1 次</translation>
    </message>
    <message>
        <source>Their evaluations do not compare: see Differences</source>
        <translation>它们的评估不可比：见“差异”</translation>
    </message>
    <message>
        <source>Compare on a file…</source>
        <translation>用文件比较…</translation>
    </message>
    <message>
        <source>Choose a labelled file</source>
        <translation>选择带标签的文件</translation>
    </message>
</context>
<context>
    <name>truestep::ImportButton</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>A log file…</source>
        <translation>日志文件…</translation>
    </message>
    <message>
        <source>Logs of Trainer, TensorBoard or Lightning (*.json *tfevents* *.csv)</source>
        <translation>Trainer、TensorBoard 或 Lightning 的日志 (*.json *tfevents* *.csv)</translation>
    </message>
    <message>
        <source>A folder of logs…</source>
        <translation>日志文件夹…</translation>
    </message>
    <message>
        <source>Follow a folder live…</source>
        <translation>实时跟踪文件夹…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>正在跟踪 %1</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>停止跟踪 %1</translation>
    </message>
</context>
<context>
    <name>truestep::LivePage</name>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Nothing is training</source>
        <translation>当前没有训练</translation>
    </message>
    <message>
        <source>Start a run, and its curves appear here as it trains.</source>
        <translation>开始一次运行，训练曲线就会显示在这里。</translation>
    </message>
</context>
<context>
    <name>truestep::QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Start earlier</source>
        <translation>提前开始</translation>
    </message>
    <message>
        <source>Start later</source>
        <translation>推后开始</translation>
    </message>
    <message>
        <source>Pauses the run. Resume queues it again.</source>
        <translation>暂停该运行。恢复后会重新排队。</translation>
    </message>
</context>
<context>
    <name>truestep::RunsPage</name>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>‹ Runs</source>
        <translation>‹ 运行记录</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Every run that you start or import is kept here, with its curves and settings.</source>
        <translation>您开始或导入的每次运行都会连同曲线和设置保存在这里。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Words, or tests such as seed=1</source>
        <translation>关键词，或 seed=1 这样的条件</translation>
    </message>
    <message>
        <source>Finds words in names, models, states, tags and notes. Any setting or metric can be tested, as in learning_rate&gt;1e-4 eval/loss&lt;0.5.</source>
        <translation>在名称、模型、状态、标记和备注中查找关键词。任何设置或指标都可作为条件，如 learning_rate&gt;1e-4 eval/loss&lt;0.5。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Name, tags and note…</source>
        <translation>名称、标记和备注…</translation>
    </message>
    <message>
        <source>Clone into the form</source>
        <translation>复制到表单</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>This removes the log, the model and the checkpoints of %1. It cannot be undone.</source>
        <translation>这将删除 %1 的日志、模型和检查点，且无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>What all runs take on disk. Click to free the checkpoints that they can do without.</source>
        <translation>全部运行占用的磁盘空间。点击可释放不再需要的检查点。</translation>
    </message>
    <message>
        <source>Free checkpoints…</source>
        <translation>释放检查点…</translation>
    </message>
    <message>
        <source>%1 on disk…</source>
        <translation>占用 %1…</translation>
    </message>
    <message>
        <source>No checkpoints can be freed. To free more space, delete runs.</source>
        <translation>没有可释放的检查点。若需更多空间，请删除运行。</translation>
    </message>
    <message>
        <source>Free checkpoints</source>
        <translation>释放检查点</translation>
    </message>
</context>
<context>
    <name>truestep::RunsTable</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>truestep::SettingField</name>
    <message>
        <source>Data (%1)</source>
        <translation>数据 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>truestep::SetupPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>A Hub id, such as distilbert/distilbert-base-uncased</source>
        <translation>Hub ID，如 distilbert/distilgpt2</translation>
    </message>
    <message>
        <source>Drop a file here: CSV, Excel, JSON, Parquet, CoNLL or text</source>
        <translation>将文件拖到这里：CSV、Excel、JSON、Parquet、CoNLL 或文本</translation>
    </message>
    <message>
        <source>Held out of the training file</source>
        <translation>从训练文件中留出</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>加载设置</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml *.json)</source>
        <translation>设置 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>保存设置</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml)</source>
        <translation>设置 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次使用？</translation>
    </message>
    <message>
        <source>Watch a small model learn to sort support tickets. It takes seconds and needs no network.</source>
        <translation>看一个小模型学习给客服工单分类。只需几秒钟，无需联网。</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>your run</source>
        <translation>您的运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The data has not been checked. Start does that first.</source>
        <translation>数据尚未检查。点击“开始”会先进行检查。</translation>
    </message>
    <message>
        <source>Arguments loaded</source>
        <translation>参数已加载</translation>
    </message>
    <message>
        <source>These have no counterpart in Truestep, and were left out:</source>
        <translation>以下参数在 Truestep 中没有对应项，已被略过：</translation>
    </message>
    <message>
        <source>Arguments that were left out</source>
        <translation>被略过的参数</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Choose a training file, and Truestep suggests models for it.</source>
        <translation>请选择训练文件，Truestep 会为其推荐模型。</translation>
    </message>
    <message>
        <source>Choose a model to see the rest.</source>
        <translation>请选择模型以查看其余内容。</translation>
    </message>
</context>
</TS>
