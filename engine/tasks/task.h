#pragma once

#include "base/error.h"
#include "tasks/objective.h"

namespace truestep {

enum class Task : std::uint8_t { Classification, Regression, TokenClassification, MaskedLm, CausalLm, Instruction };

/// All that the app knows of a task, besides its encoder in data/.
struct TaskInfo {
    /// What a .txt file holds, unless it is plainly a table.
    enum class PlainText : std::uint8_t { Nothing, TaggedWords, Lines, RunningText };

    Task task;
    /// As the `task` setting.
    const char* name;
    Message label;
    /// `multi_label` turns `Class` into `Classes`.
    Objective objective;
    /// The settings that it reads, of those that only some tasks do. Its columns are among them.
    std::vector<std::string> settings;
    PlainText plainText = PlainText::Nothing;
    /// Its rows are chats, and a user tries its model by chatting.
    bool chats = false;
    /// What a user types to try its model.
    Message input;
};

/// In the order of `Task`.
const std::vector<TaskInfo>& allTasks();

inline const TaskInfo& infoOf(Task task)
{
    return allTasks().at(static_cast<size_t>(task));
}

inline const char* nameOf(Task task)
{
    return infoOf(task).name;
}

} // namespace truestep
