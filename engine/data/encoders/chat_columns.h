#pragma once

#include "chat/chat.h"
#include "data/columns.h"

namespace truestep {

/// The columns that make up a row's chat: its messages, or a prompt and a completion, and what goes with those.
class ChatColumns {
public:
    ChatColumns(ColumnChooser& columns, const DataRequest& request);

    /// More than a prompt and its completion.
    bool holdChats() const { return m_holdChats; }

    /// Throws `RowProblem`.
    Chat chatIn(const Json& row) const;
    /// As in TRL's unpaired preference data, where `label: false` marks an answer to avoid.
    bool isRejected(const Json& row) const;

private:
    void choosePair(ColumnChooser& columns, const DataRequest& request);
    void addPair(const Json& row, Chat& chat) const;
    void addAnswer(const Json& row, size_t promptStart, bool followsMessages, Chat& chat) const;
    void addCompletion(const Json& row, Chat& chat) const;

    std::string m_messages;
    std::string m_system;
    std::string m_history;
    std::string m_prompt;
    /// Those that go before the prompt's text, and those that follow it.
    std::vector<std::string> m_before;
    std::vector<std::string> m_after;
    std::string m_reasoning;
    std::string m_completion;
    std::string m_tools;
    std::string m_documents;
    std::string m_options;
    std::string m_verdict;
    bool m_holdChats = false;
};

} // namespace truestep
