#include "tasks/task.h"

namespace truestep {

const std::vector<TaskInfo>& allTasks()
{
    using enum TaskInfo::PlainText;
    static const std::vector<TaskInfo> tasks{
        {.task = Task::Classification,
         .name = "classification",
         .label = Message::tr("Classify texts"),
         .objective = Objective::Class,
         .settings = {"text_column", "text_pair_column", "label_column", "multi_label", "merge_similar_labels",
                      "head_init", "label_smoothing_factor", "class_weights"},
         .input = Message::tr("A text")},

        {.task = Task::Regression,
         .name = "regression",
         .label = Message::tr("Predict a number"),
         .objective = Objective::Value,
         .settings = {"text_column", "text_pair_column", "label_column", "head_init"},
         .input = Message::tr("A text")},

        {.task = Task::TokenClassification,
         .name = "token_classification",
         .label = Message::tr("Tag words"),
         .objective = Objective::Tag,
         .settings = {"text_column", "label_column", "merge_similar_labels", "head_init", "label_smoothing_factor",
                      "class_weights"},
         .plainText = TaggedWords,
         .input = Message::tr("A text")},

        {.task = Task::MaskedLm,
         .name = "masked_lm",
         .label = Message::tr("Fill in masked words"),
         .objective = Objective::MaskedToken,
         .settings = {"text_column", "mlm_probability"},
         .plainText = Lines,
         .input = Message::tr("A text with the model's mask token, such as [MASK]")},

        {.task = Task::CausalLm,
         .name = "causal_lm",
         .label = Message::tr("Continue text"),
         .objective = Objective::NextToken,
         .settings = {"text_column"},
         .plainText = RunningText,
         .input = Message::tr("The start of a text")},

        {.task = Task::Instruction,
         .name = "instruction",
         .label = Message::tr("Follow instructions"),
         .objective = Objective::NextToken,
         .settings = {"prompt_column", "completion_column", "messages_column", "use_chat_template", "eval_generations"},
         .chats = true,
         .input = Message::tr("A message")}};
    return tasks;
}

} // namespace truestep
