#pragma once

#include "supervisor/background_job.h"
#include "supervisor/preparation.h"

#include <QWidget>

#include <set>

class QLabel;
class QPushButton;

namespace truestep {

class Engine;
class LogWatcher;
class SettingsForm;

/// The form and, beside it, what the run would be. It reads the model's tokenizer and the data in the background as
/// the user types, which also fills the token cache for the run.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    SetupPage(Home home, Engine& engine, LogWatcher& watcher);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeSummary();
    QWidget* makeExampleOffer();
    /// Brings the problems and the summary up to date with the form.
    void refresh();
    std::vector<Error> check(const RunSettings& settings);
    /// The guessed ones stand in their empty fields.
    void showColumns(const RunInputs* inputs);
    void inspect();
    void start();
    void load(const std::function<SettingTexts()>& read, const std::function<void(RunSettings)>& use);
    void save(const QString& path);

    Home m_home;
    Engine& m_engine;
    std::set<std::string> m_takenNames;
    std::optional<Hardware> m_hardware;

    /// The settings that were last read the inputs of, and how that went.
    struct Inspection {
        RunSettings settings;
        std::optional<RunInputs> inputs;
        std::optional<Error> error;
    };
    std::optional<Inspection> m_inspection;
    QTimer m_typingPause;
    bool m_startWhenReady = false;
    BackgroundJob<Hardware> m_probing;
    BackgroundJob<RunInputs> m_inspecting;
    BackgroundJob<RunSettings> m_fileWork;

    SettingsForm* m_form;
    QLabel* m_batches;
    QLabel* m_totals;
    QLabel* m_status;
    QLabel* m_problem;
    /// The outcome of loading, saving or starting.
    QLabel* m_notice;
    QPushButton* m_start;
};

} // namespace truestep
