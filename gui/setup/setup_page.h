#pragma once

#include "gui/setup/live_preflight.h"
#include "hub/local_models.h"

#include <QWidget>

#include "interchange/sweep.h"
#include "interchange/trainer_arguments.h"
#include <set>

class QPushButton;
class QTabWidget;

namespace truestep {

class DataView;
class Engine;
class LogWatcher;
class RunSummary;
class SettingsForm;

/// The form, the data as the run would read it, and beside them what the run would be.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    SetupPage(Home home, Engine& engine, LogWatcher& watcher);

    /// Dropped on the window: data to train on, a model folder, or a settings file.
    void take(const QStringList& paths);
    /// With what `read` gives in the background.
    void fill(const std::function<RunSettings()>& read);
    /// As far as the fields can be read.
    RunSettings settings() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    QPushButton* makePresetsButton();
    QLayout* makeFileButtons();
    QWidget* makeExampleOffer();
    RunSummary* makeSummary();
    /// Brings all but the form up to date with it.
    void refresh();
    void showState(const RunSettings& settings, const std::vector<Error>& problems, const Preparation& plan);
    /// The guessed columns stand in their empty fields, and the others say what was found or chosen.
    void annotateFields(const Preparation& plan);
    void offerModels();
    void apply(const Fix& fix);
    void load(const std::function<SettingTexts()>& read, const std::function<void(RunSettings)>& use);
    /// Settings of ours, or arguments of Trainer.
    void loadFile(const fs::path& path);
    /// The first run of its sweep. Throws if any of them could not be queued.
    RunSettings firstRun(const RunSettings& settings);
    void save(const QString& path);

    Home m_home;
    Engine& m_engine;
    std::set<std::string> m_takenNames;
    QStringList m_trainedModels;
    LivePreflight m_preflight;
    LiveResult<std::vector<LocalModel>> m_localModels;
    BackgroundJob<RunSettings> m_fileWork;
    BackgroundJob<std::pair<RunSettings, std::vector<std::string>>> m_loading;
    LiveResult<std::vector<SweptRun>> m_runs;
    /// The change comes from a click, so no more typing is to be waited for.
    bool m_urgent = false;
    bool m_startWhenReady = false;

    SettingsForm* m_form;
    DataView* m_data;
    QTabWidget* m_tabs;
    RunSummary* m_summary;
    QWidget* m_exampleOffer;
};

} // namespace truestep
