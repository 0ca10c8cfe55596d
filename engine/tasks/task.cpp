#include "tasks/task.h"

namespace truestep {

const std::vector<TaskInfo>& allTasks()
{
    using enum TaskInfo::PlainText;
    constexpr const char* encoder = "distilbert/distilbert-base-uncased";
    static const std::vector<TaskInfo> tasks{
        {.task = Task::Classification,
         .name = "classification",
         .label = Message::tr("Classify texts"),
         .objective = Objective::Class,
         .settings = {"text_column", "text_pair_column", "label_column", "multi_label", "merge_similar_labels"},
         .input = Message::tr("A text"),
         .recipe = {encoder, "32", "5", "1e-4", "5e-4", "linear"}},

        {.task = Task::Regression,
         .name = "regression",
         .label = Message::tr("Predict a number"),
         .objective = Objective::Value,
         .settings = {"text_column", "text_pair_column", "label_column"},
         .input = Message::tr("A text"),
         .recipe = {encoder, "16", "4", "3e-5", "3e-4", "linear"}},

        {.task = Task::TokenClassification,
         .name = "token_classification",
         .label = Message::tr("Tag words"),
         .objective = Objective::Tag,
         .settings = {"text_column", "label_column", "merge_similar_labels"},
         .plainText = TaggedWords,
         .input = Message::tr("A text"),
         .recipe = {"distilbert/distilbert-base-cased", "16", "4", "5e-5", "5e-4", "linear"}},

        {.task = Task::MaskedLm,
         .name = "masked_lm",
         .label = Message::tr("Fill in masked words"),
         .objective = Objective::MaskedToken,
         .settings = {"text_column", "mlm_probability"},
         .plainText = Lines,
         .input = Message::tr("A text with the model's mask token, such as [MASK]"),
         .recipe = {encoder, "32", "3", "5e-5", "3e-4", "linear"}},

        {.task = Task::CausalLm,
         .name = "causal_lm",
         .label = Message::tr("Continue text"),
         .objective = Objective::NextToken,
         .settings = {"text_column"},
         .plainText = RunningText,
         .input = Message::tr("The start of a text"),
         .recipe = {"distilbert/distilgpt2", "8", "2", "5e-5", "3e-4", "cosine"}},

        {.task = Task::Instruction,
         .name = "instruction",
         .label = Message::tr("Follow instructions"),
         .objective = Objective::NextToken,
         .settings = {"prompt_column", "completion_column", "messages_column", "use_chat_template"},
         .chats = true,
         .input = Message::tr("A message"),
         .recipe = {"HuggingFaceTB/SmolLM2-135M-Instruct", "16", "2", "2e-5", "2e-4", "cosine"}}};
    return tasks;
}

} // namespace truestep
