#include "settings/settings.h"

namespace truestep {

namespace {

std::vector<Setting::Choice> taskChoices()
{
    std::vector<Setting::Choice> choices;
    for (const TaskInfo& task : allTasks())
        choices.push_back({task.name, task.label});
    return choices;
}

} // namespace

const std::vector<Setting>& settingsSchema()
{
    using enum Setting::Group;
    using enum Aspect;
    using Path = Setting::Path;
    using S = RunSettings;
    constexpr Setting::Range share{.low = 0, .high = 1, .excludesHigh = true};
    constexpr Setting::Range positive{.excludesLow = true};
    const std::vector reading{Rows, TokenCache, Examples, Checkpoints, Result, Time};
    const std::vector tokenizing{TokenCache, Examples, Checkpoints, Result, Time};
    const std::vector selecting{Examples, Checkpoints, Result, Time};
    const std::vector pacing{Result, Time};
    const std::vector learning{Result};

    // clang-format off
    static const std::vector<Setting> schema{
        {.key = "task", .field = &S::task, .initial = "auto", .former = "classification", .choices = taskChoices(),
         .group = What, .essential = true, .affects = {Rows, TokenCache, Examples, Checkpoints, Result, Memory, Time},
         .label = Message::tr("Task"), .help = Message::tr("What the model learns to do. auto tells it from the file's columns.")},
        {.key = "model", .field = &S::model, .path = Path::FolderOrHubId, .group = What, .essential = true,
         .required = true, .affects = tokenizing,
         .label = Message::tr("Model"),
         .help = Message::tr("Give a Hugging Face Hub id, such as distilbert/distilgpt2, or a model folder.")},
        {.key = "name", .field = &S::name, .group = What, .essential = true, .label = Message::tr("Name"),
         .help = Message::tr("A unique name for the run. Left empty, it is made from the model and the data.")},
        {.key = "from_scratch", .field = &S::fromScratch, .initial = "false", .group = What, .affects = selecting,
         .label = Message::tr("Train from scratch"),
         .help = Message::tr("Starts from random weights, and takes only the shape and tokenizer from the model.")},

        {.key = "train_file", .field = &S::trainFile, .path = Path::DataFiles, .group = Data, .essential = true,
         .required = true, .affects = reading,
         .label = Message::tr("Training file"),
         .help = Message::tr("Give a CSV, Excel, JSON, Parquet, Arrow, CoNLL or text file to learn from; or a folder, "
                             "a pattern with *, or several with ; between them.")},
        {.key = "text_column", .field = &S::textColumn, .group = Data, .essential = true, .affects = reading,
         .label = Message::tr("Text column"),
         .help = Message::tr("The column with the text, or its words. Left empty, it is guessed from the header.")},
        {.key = "prompt_column", .field = &S::promptColumn, .group = Data, .essential = true, .affects = reading,
         .label = Message::tr("Prompt column"),
         .help = Message::tr("The column with the question, or several to join, with commas between them. Left empty, "
                             "it is guessed from the header.")},
        {.key = "eval_file", .field = &S::evalFile, .path = Path::DataFiles, .group = Data, .essential = true,
         .affects = reading, .label = Message::tr("Evaluation file"),
         .help = Message::tr("Examples to measure on. Left empty, a share of the training file is held out.")},
        {.key = "label_column", .field = &S::labelColumn, .group = Data, .essential = true, .affects = reading,
         .label = Message::tr("Label column"),
         .help = Message::tr("The column with the class, number or tags. Left empty, it is guessed from the header.")},
        {.key = "completion_column", .field = &S::completionColumn, .group = Data, .essential = true,
         .affects = reading, .label = Message::tr("Completion column"),
         .help = Message::tr("The column with the answer. Left empty, it is guessed from the header.")},
        {.key = "messages_column", .field = &S::messagesColumn, .group = Data, .affects = reading,
         .label = Message::tr("Messages column"),
         .help = Message::tr("The column with a whole chat, in place of a prompt and a completion.")},
        {.key = "use_chat_template", .field = &S::useChatTemplate, .initial = "true", .group = Data,
         .affects = tokenizing, .label = Message::tr("Chat template"),
         .help = Message::tr("Lays the rows out with the model's own chat template, if it has one.")},
        {.key = "text_pair_column", .field = &S::textPairColumn, .group = Data, .affects = reading,
         .label = Message::tr("Second text column"),
         .help = Message::tr("The column with a pair's second text. Pairs such as sentence1 and sentence2 are "
                             "guessed.")},
        {.key = "multi_label", .field = &S::multiLabel, .initial = "false", .group = Data, .affects = tokenizing,
         .label = Message::tr("Several classes a text"),
         .help = Message::tr("Each text has any number of classes, written as a list.")},
        {.key = "mlm_probability", .field = &S::mlmProbability, .initial = "0.15",
         .range = {.high = 1, .excludesLow = true}, .group = Data, .affects = {Examples, Result, Time},
         .label = Message::tr("Masked share"), .help = Message::tr("The share of tokens that become targets.")},
        {.key = "eval_fraction", .field = &S::evalFraction, .initial = "0.1", .range = share, .group = Data,
         .affects = selecting, .label = Message::tr("Held-out share"),
         .help = Message::tr("The share of examples held out when there is no evaluation file. 0 holds out none.")},
        {.key = "eval_split", .field = &S::evalSplit, .initial = "stratified", .former = "random",
         .choices = {{"stratified", Message::tr("From every class")}, {"random", Message::tr("At random")}},
         .group = Data, .affects = selecting, .label = Message::tr("Held-out rows"),
         .help = Message::tr("stratified holds out the same share of each class, and at least one row of each that "
                             "has two.")},
        {.key = "eval_rows", .field = &S::evalRows, .group = Data, .affects = selecting,
         .label = Message::tr("Held-out lines"),
         .help = Message::tr("Lines of the training file to hold out, such as 17, 214, in place of a share.")},
        {.key = "test_file", .field = &S::testFile, .path = Path::DataFiles, .group = Data, .affects = {Examples},
         .label = Message::tr("Test file"),
         .help = Message::tr("Labelled examples that the run's model is scored on once, at the end. They play no part "
                             "in choosing it.")},
        {.key = "max_length", .field = &S::maxLength, .initial = "auto", .range = {2, 1 << 20}, .group = Data,
         .affects = tokenizing, .label = Message::tr("Length limit"),
         .help = Message::tr("The most tokens in an example. Longer rows are cut, and running text is split into "
                             "blocks of this length. auto takes the model's limit, up to 1024.")},
        {.key = "shuffle", .field = &S::shuffle, .initial = "true", .group = Data, .affects = selecting,
         .label = Message::tr("Shuffle"),
         .help = Message::tr("Takes the examples in a new order every epoch.")},
        {.key = "skip_bad_rows", .field = &S::skipBadRows, .initial = "false", .group = Data, .affects = tokenizing,
         .label = Message::tr("Skip bad rows"),
         .help = Message::tr("Leaves out and counts the rows that cannot be used, instead of refusing the file.")},
        {.key = "drop_duplicates", .field = &S::dropDuplicates, .initial = "false", .group = Data,
         .affects = selecting, .label = Message::tr("Drop duplicates"),
         .help = Message::tr("Leaves out the training examples that repeat an earlier one, or whose input is also "
                             "evaluated on.")},
        {.key = "merge_similar_labels", .field = &S::mergeSimilarLabels, .initial = "false", .group = Data,
         .affects = tokenizing, .label = Message::tr("Merge similar labels"),
         .help = Message::tr("Labels that differ only in case, spaces, letter width or a final period are one class, "
                             "spelled as it first comes.")},
        {.key = "sheet", .field = &S::sheet, .group = Data, .affects = reading,
         .label = Message::tr("Sheet"),
         .help = Message::tr("The sheet to read, in a workbook that has several with data.")},
        {.key = "header", .field = &S::header, .initial = "auto",
         .choices = {{"auto", Message::tr("Automatic")}, {"true", Message::tr("First row")},
                     {"false", Message::tr("None")}},
         .group = Data, .affects = reading,
         .label = Message::tr("Header"),
         .help = Message::tr("Whether a table's first row names its columns. If not, they are column_1, column_2 "
                             "and so on.")},
        {.key = "encoding", .field = &S::encoding, .initial = "utf-8", .group = Data, .affects = reading,
         .label = Message::tr("Encoding"),
         .help = Message::tr("That of files with no byte order mark, such as windows-1252, shift_jis or gb18030.")},

        {.key = "batch_size", .field = &S::batchSize, .initial = "auto", .former = "8", .range = {1, 1e7}, .group = Training,
         .essential = true, .affects = {Checkpoints, Result, Time},
         .label = Message::tr("Batch size"),
         .help = Message::tr("The examples in one step, over all devices and micro-batches.")},
        {.key = "num_train_epochs", .field = &S::numTrainEpochs, .initial = "auto", .former = "3",
         .range = {.high = 1e6, .excludesLow = true}, .group = Training, .essential = true, .affects = pacing,
         .label = Message::tr("Epochs"), .help = Message::tr("Passes over the training examples. May be a fraction.")},
        {.key = "learning_rate", .field = &S::learningRate, .initial = "auto", .former = "5e-5", .group = Training,
         .essential = true, .affects = learning,
         .label = Message::tr("Learning rate"),
         .help = Message::tr("AdamW's peak learning rate.")},
        {.key = "max_steps", .field = &S::maxSteps, .initial = "0", .range = {.low = -1}, .group = Training,
         .affects = pacing,
         .label = Message::tr("Steps"), .help = Message::tr("Above 0, the length of the run, in place of epochs.")},
        {.key = "lr_scheduler_type", .field = &S::lrSchedulerType, .initial = "linear",
         .choices = {{"linear", Message::tr("Linear")}, {"cosine", Message::tr("Cosine")},
                     {"constant", Message::tr("Constant, no warm-up")},
                     {"constant_with_warmup", Message::tr("Constant after warm-up")},
                     {"polynomial", Message::tr("Polynomial")}, {"inverse_sqrt", Message::tr("Inverse square root")},
                     {"cosine_with_min_lr", Message::tr("Cosine to a minimum")},
                     {"warmup_stable_decay", Message::tr("Warm-up, stable, decay")}},
         .group = Training, .affects = learning,
         .label = Message::tr("Schedule"),
         .help = Message::tr("How the learning rate changes. As in transformers, constant has no warm-up.")},
        {.key = "warmup_steps", .field = &S::warmupSteps, .initial = "auto", .former = "0", .group = Training,
         .affects = learning,
         .label = Message::tr("Warm-up steps"),
         .help = Message::tr("Steps over which the learning rate rises from 0. Below 1, a share of the run.")},
        {.key = "min_learning_rate", .field = &S::minLearningRate, .initial = "auto", .group = Training,
         .affects = learning, .label = Message::tr("Lowest learning rate"),
         .help = Message::tr("Where polynomial, cosine_with_min_lr and warmup_stable_decay end. auto is 1e-7, a "
                             "tenth of the peak and 0.")},
        {.key = "lr_power", .field = &S::lrPower, .initial = "1", .range = positive, .group = Training,
         .affects = learning,
         .label = Message::tr("Polynomial power"), .help = Message::tr("The power of the polynomial schedule.")},
        {.key = "decay_steps", .field = &S::decaySteps, .initial = "0.1", .group = Training, .affects = learning,
         .label = Message::tr("Decay steps"),
         .help = Message::tr("The last steps, in which warmup_stable_decay falls. Below 1, a share of the run.")},
        {.key = "weight_decay", .field = &S::weightDecay, .initial = "0", .group = Training, .affects = learning,
         .label = Message::tr("Weight decay"), .help = Message::tr("AdamW's decay. Biases and norms are spared.")},
        {.key = "max_grad_norm", .field = &S::maxGradNorm, .initial = "1", .group = Training, .affects = learning,
         .label = Message::tr("Gradient clipping"),
         .help = Message::tr("Larger gradients are scaled down to this norm. 0 turns clipping off.")},
        {.key = "adam_beta1", .field = &S::adamBeta1, .initial = "0.9", .range = share, .group = Training,
         .affects = learning,
         .label = Message::tr("Adam beta 1"), .help = Message::tr("Decay of the gradient's running mean.")},
        {.key = "adam_beta2", .field = &S::adamBeta2, .initial = "0.999", .range = share, .group = Training,
         .affects = learning,
         .label = Message::tr("Adam beta 2"), .help = Message::tr("Decay of the squared gradient's running mean.")},
        {.key = "adam_epsilon", .field = &S::adamEpsilon, .initial = "1e-8", .range = positive, .group = Training,
         .affects = learning,
         .label = Message::tr("Adam epsilon"), .help = Message::tr("Keeps AdamW's divisor above zero.")},
        {.key = "head_init", .field = &S::headInit, .initial = "auto", .former = "random",
         .choices = {{"fitted", Message::tr("Fitted to the data")}, {"random", Message::tr("Random")}},
         .group = Training, .affects = pacing, .label = Message::tr("New head"),
         .help = Message::tr("How a new head for classes, tags or a number starts. fitted trains it on the frozen "
                             "model before the first step.")},
        {.key = "label_smoothing_factor", .field = &S::labelSmoothingFactor, .initial = "auto", .former = "0",
         .range = share, .group = Training, .affects = learning, .label = Message::tr("Label smoothing"),
         .help = Message::tr("The share of each label that training spreads over all classes.")},
        {.key = "class_weights", .field = &S::classWeights, .initial = "auto", .former = "none", .group = Training,
         .affects = learning, .label = Message::tr("Class weights"),
         .help = Message::tr("How much each class counts in training: none, balanced (each class as much as any "
                             "other), or a list such as fraud: 10, other: 1.")},
        {.key = "dropout", .field = &S::dropout, .initial = "auto", .range = share, .group = Training,
         .affects = {Result, Memory, Time}, .label = Message::tr("Dropout"),
         .help = Message::tr("One rate for every dropout in the model. auto keeps the model's own rates.")},
        {.key = "seed", .field = &S::seed, .initial = "42", .range = {0, 1e15}, .group = Training,
         .affects = selecting,
         .label = Message::tr("Seed"), .help = Message::tr("Fixes the order of examples, dropout and new weights.")},
        {.key = "precision", .field = &S::precision, .initial = "auto",
         .choices = {{"auto", Message::tr("Automatic")}, {"bf16", Message::tr("bf16")},
                     {"fp16", Message::tr("fp16")}, {"fp32", Message::tr("fp32")}, {"fp64", Message::tr("fp64")}},
         .group = Training, .affects = {Result, Memory, Time},
         .label = Message::tr("Precision"),
         .help = Message::tr("auto takes bf16 where the hardware has it, fp16 on older GPUs such as the T4 and V100, "
                             "and else fp32. Both 16-bit types keep fp32 master weights.")},
        {.key = "lora_rank", .field = &S::loraRank, .initial = "0", .range = {0, 512}, .group = Training,
         .essential = true, .affects = {Checkpoints, Result, Memory, Time},
         .label = Message::tr("LoRA rank"),
         .help = Message::tr("Trains small adapters of this rank instead of all weights. 0 trains all.")},
        {.key = "lora_alpha", .field = &S::loraAlpha, .initial = "auto", .range = positive, .group = Training,
         .affects = {Checkpoints, Result}, .label = Message::tr("LoRA alpha"),
         .help = Message::tr("An adapter's output is multiplied by alpha / rank. auto is twice the rank.")},
        {.key = "lora_dropout", .field = &S::loraDropout, .initial = "0", .range = share, .group = Training,
         .affects = {Result, Memory, Time}, .label = Message::tr("LoRA dropout"),
         .help = Message::tr("The share of each adapter's inputs that is dropped in training.")},
        {.key = "lora_target_modules", .field = &S::loraTargetModules, .initial = "all-linear", .group = Training,
         .affects = {Checkpoints, Result, Memory, Time}, .label = Message::tr("LoRA modules"),
         .help = Message::tr("The linear modules that get adapters: all-linear, names such as q_proj,v_proj, or "
                             "peft-default for the query and the value.")},
        {.key = "merge_lora", .field = &S::mergeLora, .initial = "false", .group = Training, .affects = learning,
         .label = Message::tr("Merge adapters"),
         .help = Message::tr("Saves a whole model with the adapters merged in, as well as the adapters.")},

        {.key = "devices", .field = &S::devices, .initial = "auto", .group = Devices, .essential = true,
         .affects = {Placement, Time}, .label = Message::tr("Devices"),
         .help = Message::tr("One worker runs on each: cpu, cpu,cpu or cuda:0,cuda:1. auto takes every usable "
                             "GPU, or else the CPU. any takes one free GPU, so that queued runs train side by side.")},
        {.key = "micro_batch_size", .field = &S::microBatchSize, .initial = "auto", .range = {1, 1e7},
         .group = Devices, .essential = true, .affects = {Placement, Time},
         .label = Message::tr("Micro-batch size"),
         .help = Message::tr("The most examples in one pass. It changes speed and memory, never the result. auto "
                             "fills a token budget.")},
        {.key = "parallelism", .field = &S::parallelism, .initial = "data",
         .choices = {{"data", Message::tr("Data parallel")}, {"pipeline", Message::tr("Pipeline")}},
         .group = Devices, .affects = {Placement, Memory, Time},
         .label = Message::tr("Parallelism"),
         .help = Message::tr("With data, each device holds the whole model and takes a part of every step. With "
                             "pipeline, each holds some layers.")},
        {.key = "gradient_checkpointing", .field = &S::gradientCheckpointing, .initial = "false", .group = Devices,
         .affects = {Placement, Memory, Time}, .label = Message::tr("Gradient checkpointing"),
         .help = Message::tr("Saves memory by computing each layer again in the backward pass.")},
        {.key = "ddp_timeout", .field = &S::ddpTimeout, .initial = "600", .range = {1, 1e6}, .group = Devices,
         .affects = {Placement}, .label = Message::tr("Seconds until hung"),
         .help = Message::tr("Workers that get no further for so many seconds are ended. Loading may take three times "
                             "as long.")},

        {.key = "eval_steps", .field = &S::evalSteps, .initial = "auto", .former = "0", .group = Intervals,
         .essential = true, .affects = pacing, .label = Message::tr("Steps between evaluations"),
         .help = Message::tr("Steps between evaluations. Below 1, a share of the run; 0 is once an epoch. The "
                             "untrained and the final model are always evaluated.")},
        {.key = "eval_generations", .field = &S::evalGenerations, .initial = "16", .former = "0", .range = {0, 10000},
         .group = Intervals, .label = Message::tr("Sample answers"),
         .help = Message::tr("At the end, the model answers this many evaluation prompts, before and after training, "
                             "and the answers are scored.")},
        {.key = "save_steps", .field = &S::saveSteps, .initial = "0", .group = Intervals,
         .label = Message::tr("Steps between checkpoints"),
         .help = Message::tr("Steps between checkpoints. Below 1, a share of the run; 0 leaves them to the clock.")},
        {.key = "save_minutes", .field = &S::saveMinutes, .initial = "10", .range = positive, .group = Intervals,
         .label = Message::tr("Minutes between checkpoints"),
         .help = Message::tr("A checkpoint is also taken when the last is so many minutes old.")},
        {.key = "save_total_limit", .field = &S::saveTotalLimit, .initial = "auto", .group = Intervals,
         .label = Message::tr("Checkpoints kept"),
         .help = Message::tr("How many of the newest checkpoints are kept. auto keeps two, and only the last once "
                             "the run has finished. 0 keeps all. The best weights are always kept.")},
        {.key = "metric_for_best_model", .field = &S::metricForBestModel, .initial = "auto", .former = "loss",
         .group = Intervals, .affects = learning, .label = Message::tr("Deciding metric"),
         .help = Message::tr("The metric that says which evaluation was best, such as loss, accuracy or f1_macro.")},
        {.key = "load_best_model_at_end", .field = &S::loadBestModelAtEnd, .initial = "true", .former = "false",
         .group = Intervals, .affects = learning, .label = Message::tr("Use the best model"),
         .help = Message::tr("The run's model is that of its best evaluation. The last is kept beside it.")},
        {.key = "early_stopping_patience", .field = &S::earlyStoppingPatience, .initial = "0", .group = Intervals,
         .affects = learning, .label = Message::tr("Early stopping"),
         .help = Message::tr("Ends the run after so many evaluations in a row without a new best. 0 never does.")},
        {.key = "early_stopping_threshold", .field = &S::earlyStoppingThreshold, .initial = "0", .group = Intervals,
         .affects = learning, .label = Message::tr("Least improvement"),
         .help = Message::tr("For early stopping, a new best must gain more than this.")},

        {.key = "sweep", .field = &S::sweep, .group = ManyRuns, .essential = true, .label = Message::tr("Sweep"),
         .help = Message::tr("Queues a run for each combination of values, as in learning_rate: [1e-4, 3e-4], seed: "
                             "[1, 2].")},
        {.key = "parent", .field = &S::parent, .group = ManyRuns, .affects = {Examples, Result, Time},
         .label = Message::tr("Branch from run"),
         .help = Message::tr("Goes on from a checkpoint of this run, with its weights, optimizer and place in the "
                             "data.")},
        {.key = "parent_step", .field = &S::parentStep, .initial = "auto", .group = ManyRuns, .affects = learning,
         .label = Message::tr("Branch at step"),
         .help = Message::tr("The branch takes the last checkpoint up to this step, or else starts from the "
                             "beginning. auto takes the newest.")},
        {.key = "exclude_rows", .field = &S::excludeRows, .group = ManyRuns, .affects = {Examples, Result, Time},
         .label = Message::tr("Excluded rows"),
         .help = Message::tr("Lines of the training file not to learn from, such as 17, 214. All other examples "
                             "stay in their steps.")},
    };
    // clang-format on
    return schema;
}

Message groupTitle(Setting::Group group)
{
    switch (group) {
    case Setting::Group::What: return Message::tr("Model");
    case Setting::Group::Data: return Message::tr("Data");
    case Setting::Group::Training: return Message::tr("Training");
    case Setting::Group::Devices: return Message::tr("Placement");
    case Setting::Group::Intervals: return Message::tr("Intervals");
    case Setting::Group::ManyRuns: return Message::tr("Sweeps and branches");
    }
    return {};
}

} // namespace truestep
