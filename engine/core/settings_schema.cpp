#include "core/settings.h"

namespace truestep {

const std::vector<Setting>& settingsSchema()
{
    using enum Setting::Group;
    using Path = Setting::Path;
    using S = RunSettings;
    constexpr Setting::Range share{.low = 0, .high = 1, .excludesHigh = true};
    constexpr Setting::Range positive{.excludesLow = true};

    // clang-format off
    static const std::vector<Setting> schema{
        {.key = "task", .field = &S::task, .initial = task::classification,
         .choices = {{task::classification, Message::tr("Classify texts")},
                     {task::causalLm, Message::tr("Continue text (causal language model)")}},
         .group = What, .essential = true,
         .label = Message::tr("Task"), .help = Message::tr("What the model learns to do.")},
        {.key = "model", .field = &S::model, .path = Path::FolderOrHubId, .group = What, .essential = true,
         .required = true, .label = Message::tr("Model"),
         .help = Message::tr("Give a Hugging Face Hub id, such as distilbert/distilgpt2, or a model folder.")},
        {.key = "name", .field = &S::name, .group = What, .essential = true, .label = Message::tr("Name"),
         .help = Message::tr("A unique name for the run. Left empty, it is made from the model and the data.")},
        {.key = "from_scratch", .field = &S::fromScratch, .initial = "false", .group = What,
         .label = Message::tr("Train from scratch"),
         .help = Message::tr("Starts from random weights, and takes only the shape and tokenizer from the model.")},

        {.key = "train_file", .field = &S::trainFile, .path = Path::File, .group = Data, .essential = true,
         .required = true, .label = Message::tr("Training file"),
         .help = Message::tr("Give a CSV, JSON Lines or text file to learn from.")},
        {.key = "text_column", .field = &S::textColumn, .group = Data, .essential = true,
         .label = Message::tr("Text column"),
         .help = Message::tr("The column with the text. Left empty, it is guessed from the header.")},
        {.key = "eval_file", .field = &S::evalFile, .path = Path::File, .group = Data, .essential = true,
         .label = Message::tr("Evaluation file"),
         .help = Message::tr("Examples to measure on. Left empty, a share of the training file is held out.")},
        {.key = "label_column", .field = &S::labelColumn, .group = Data, .essential = true,
         .onlyFor = task::classification, .label = Message::tr("Label column"),
         .help = Message::tr("The column with each text's class. Left empty, it is guessed from the header.")},
        {.key = "eval_fraction", .field = &S::evalFraction, .initial = "0.1", .range = share, .group = Data,
         .label = Message::tr("Held-out share"),
         .help = Message::tr("The share of examples held out when there is no evaluation file. 0 holds out none.")},
        {.key = "max_length", .field = &S::maxLength, .initial = "auto", .range = {2, 1 << 20}, .group = Data,
         .label = Message::tr("Length limit"),
         .help = Message::tr("The most tokens in an example. Longer rows are cut, and running text is split into "
                             "blocks of this length. auto takes the model's limit, up to 1024.")},
        {.key = "shuffle", .field = &S::shuffle, .initial = "true", .group = Data, .label = Message::tr("Shuffle"),
         .help = Message::tr("Takes the examples in a new order every epoch.")},
        {.key = "skip_bad_rows", .field = &S::skipBadRows, .initial = "false", .group = Data,
         .label = Message::tr("Skip bad rows"),
         .help = Message::tr("Leaves out and counts the rows that cannot be used, instead of refusing the file.")},

        {.key = "batch_size", .field = &S::batchSize, .initial = "8", .range = {1, 1e7}, .group = Training,
         .essential = true, .label = Message::tr("Batch size"),
         .help = Message::tr("The examples in one step, over all devices and micro-batches.")},
        {.key = "num_train_epochs", .field = &S::numTrainEpochs, .initial = "3",
         .range = {.high = 1e6, .excludesLow = true}, .group = Training, .essential = true,
         .label = Message::tr("Epochs"), .help = Message::tr("Passes over the training examples. May be a fraction.")},
        {.key = "learning_rate", .field = &S::learningRate, .initial = "5e-5", .group = Training,
         .essential = true, .label = Message::tr("Learning rate"),
         .help = Message::tr("AdamW's peak learning rate.")},
        {.key = "max_steps", .field = &S::maxSteps, .initial = "0", .range = {.low = -1}, .group = Training,
         .label = Message::tr("Steps"), .help = Message::tr("Above 0, the length of the run, in place of epochs.")},
        {.key = "lr_scheduler_type", .field = &S::lrSchedulerType, .initial = "linear",
         .choices = {{"linear", Message::tr("Linear")}, {"cosine", Message::tr("Cosine")},
                     {"constant", Message::tr("Constant, no warm-up")},
                     {"constant_with_warmup", Message::tr("Constant after warm-up")}},
         .group = Training, .label = Message::tr("Schedule"),
         .help = Message::tr("How the learning rate changes. As in transformers, constant has no warm-up.")},
        {.key = "warmup_steps", .field = &S::warmupSteps, .initial = "0", .group = Training,
         .label = Message::tr("Warm-up steps"),
         .help = Message::tr("Steps over which the learning rate rises from 0. Below 1, a share of the run.")},
        {.key = "weight_decay", .field = &S::weightDecay, .initial = "0", .group = Training,
         .label = Message::tr("Weight decay"), .help = Message::tr("AdamW's decay. Biases and norms are spared.")},
        {.key = "max_grad_norm", .field = &S::maxGradNorm, .initial = "1", .group = Training,
         .label = Message::tr("Gradient clipping"),
         .help = Message::tr("Larger gradients are scaled down to this norm. 0 turns clipping off.")},
        {.key = "adam_beta1", .field = &S::adamBeta1, .initial = "0.9", .range = share, .group = Training,
         .label = Message::tr("Adam beta 1"), .help = Message::tr("Decay of the gradient's running mean.")},
        {.key = "adam_beta2", .field = &S::adamBeta2, .initial = "0.999", .range = share, .group = Training,
         .label = Message::tr("Adam beta 2"), .help = Message::tr("Decay of the squared gradient's running mean.")},
        {.key = "adam_epsilon", .field = &S::adamEpsilon, .initial = "1e-8", .range = positive, .group = Training,
         .label = Message::tr("Adam epsilon"), .help = Message::tr("Keeps AdamW's divisor above zero.")},
        {.key = "dropout", .field = &S::dropout, .initial = "auto", .range = share, .group = Training,
         .label = Message::tr("Dropout"),
         .help = Message::tr("One rate for every dropout in the model. auto keeps the model's own rates.")},
        {.key = "seed", .field = &S::seed, .initial = "42", .range = {0, 1e15}, .group = Training,
         .label = Message::tr("Seed"), .help = Message::tr("Fixes the order of examples, dropout and new weights.")},
        {.key = "precision", .field = &S::precision, .initial = "auto",
         .choices = {{"auto", Message::tr("Automatic")}, {"bf16", Message::tr("bf16")},
                     {"fp32", Message::tr("fp32")}, {"fp64", Message::tr("fp64")}},
         .group = Training, .label = Message::tr("Precision"),
         .help = Message::tr("auto takes bf16 with fp32 master weights where the hardware has bf16, else fp32.")},

        {.key = "devices", .field = &S::devices, .initial = "auto", .group = Placement, .essential = true,
         .label = Message::tr("Devices"),
         .help = Message::tr("One worker runs on each: cpu, cpu,cpu or cuda:0,cuda:1. auto takes every GPU, or "
                             "else the CPU.")},
        {.key = "micro_batch_size", .field = &S::microBatchSize, .initial = "auto", .range = {1, 1e7},
         .group = Placement, .essential = true, .label = Message::tr("Micro-batch size"),
         .help = Message::tr("The most examples in one pass. It changes speed and memory, never the result. auto "
                             "fills a token budget.")},
        {.key = "parallelism", .field = &S::parallelism, .initial = "data",
         .choices = {{"data", Message::tr("Data parallel")}}, .group = Placement,
         .label = Message::tr("Parallelism"),
         .help = Message::tr("With data, each device holds the whole model and takes a part of every step.")},

        {.key = "eval_steps", .field = &S::evalSteps, .initial = "0", .group = Intervals, .essential = true,
         .label = Message::tr("Steps between evaluations"),
         .help = Message::tr("Steps between evaluations. Below 1, a share of the run; 0 is once an epoch. The "
                             "untrained and the final model are always evaluated.")},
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
    case Setting::Group::Placement: return Message::tr("Placement");
    case Setting::Group::Intervals: return Message::tr("Intervals");
    }
    return {};
}

} // namespace truestep
