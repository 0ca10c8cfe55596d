#pragma once

#include "gui/setup/setting_field.h"

#include <QScrollArea>

class QGridLayout;
class QPushButton;

namespace truestep {

/// A field for every setting of the schema. The ones that seldom matter are folded away.
class SettingsForm : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(SettingsForm)

public:
    struct Reading {
        /// A field that does not parse keeps its default here.
        RunSettings settings;
        std::vector<Error> problems;
    };

    explicit SettingsForm(std::function<void()> changed);

    Reading read() const;
    void write(const RunSettings& settings);
    /// Marks the fields that the problems name, unfolding them if need be, and clears the others.
    void showProblems(const std::vector<Error>& problems);
    SettingField& field(const std::string& key) const;
    /// The field's, or else the one that the data is for.
    Task task() const;
    void setLikelyTask(Task task);

private:
    struct Card {
        QGridLayout* grid;
        std::vector<SettingField*> fields;
    };

    /// Shows the fields that the task reads, with no gaps between them.
    void arrange(const Card& card) const;
    QWidget* makeCardFor(const QString& title, const std::function<bool(const Setting&)>& includes);
    void fieldChanged();

    std::function<void()> m_changed;
    std::vector<Card> m_cards;
    std::optional<Task> m_arrangedTask;
    Task m_likelyTask{};
    bool m_writing = true;
    std::vector<SettingField*> m_fields;
    QPushButton* m_unfold;
};

} // namespace truestep
