#include "gui/inspect/result_view.h"

#include "exports/row_copies.h"
#include "gui/common/widgets.h"
#include "gui/inspect/improve_dialog.h"
#include "jobs/branch.h"
#include "jobs/scoring.h"
#include "report/run_text.h"
#include "report/verdict_text.h"
#include "study/run_examples.h"
#include "study/source_rows.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

namespace truestep {
namespace {

std::shared_ptr<const Listing> unlessEmpty(Listing listing)
{
    return listing.rows.empty() ? nullptr : std::make_shared<Listing>(std::move(listing));
}

std::vector<std::string> promptsOf(const std::vector<SampleAnswer>& samples, const RunRecord& run, const Home& home,
                                   const Progress& progress)
{
    try {
        const auto examples = examplesOfRun(run, home, progress);
        std::vector<std::int64_t> numbers(samples.size());
        std::ranges::transform(samples, numbers.begin(),
                               [&](const SampleAnswer& each) { return examples->data().train.size() + each.example; });
        return ownTexts(run, *examples, numbers, home, progress);
    } catch (const Error&) {
        return std::vector<std::string>(samples.size()); // The answers are still worth showing.
    }
}

} // namespace

ResultView::ResultView(const Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_reading([this] { display(); }),
      m_work(this, [this](const QString& text) { showToast(this, text); }), m_score(makeParagraph({}, "figure")),
      m_baselines(makeParagraph({}, "lead")), m_pages(new QComboBox), m_concerns(column({}, 6)),
      m_checkLabels(makeButton(tr("Check labels"), "checkLabels")),
      m_improve(makeButton(tr("Improve this run…"), "improve")),
      m_classes(new ListingView(workspace.home, "classes", tr("Classes"),
                                makeLabel(tr("Classes, the weakest first"), "heading"))),
      m_confusions(new ListingView(workspace.home, "confusions", tr("Most confused"),
                                   makeLabel(tr("Most confused"), "heading"))),
      m_thresholds(new ListingView(workspace.home, "thresholds", tr("Thresholds"),
                                   makeLabel(tr("Setting unsure rows aside"), "heading"))),
      m_answers(
          new ListingView(workspace.home, "answers", tr("Sample answers"), makeLabel(tr("Sample answers"), "heading")))
{
    m_score->setObjectName("score");
    m_baselines->setObjectName("baselines");
    m_pages->setObjectName("scoredOn");
    m_pages->setAccessibleName(tr("Scored on"));
    m_pages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_answers->table()->setWordWrap(true);
    m_answers->table()->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 5);
    m_answers->table()->setTextElideMode(Qt::ElideRight);
    QPushButton* label = makeButton(tr("Label a file…"), "labelFile", "primary");
    QPushButton* score = makeButton(tr("Score a file…"), "scoreFile");
    QPushButton* tryIt = makeButton(tr("Try it"), "tryIt");
    QWidget* summary = makeCard(column({row({{m_score, 1}, column({m_pages, Stretch()})}), m_baselines, m_concerns,
                                        row({label, score, m_checkLabels, m_improve, tryIt, Stretch()})},
                                       8));
    setLayout(column(
        {summary, {row({{m_classes, 6}, {column({m_confusions, m_thresholds}, 6), 5}}, 12), 1}, {m_answers, 100}}, 8));

    connect(label, &QPushButton::clicked, this, &ResultView::labelFile);
    connect(score, &QPushButton::clicked, this, &ResultView::scoreFile);
    connect(tryIt, &QPushButton::clicked, this, actions.tryIt);
    connect(m_checkLabels, &QPushButton::clicked, this, actions.checkLabels);
    connect(m_improve, &QPushButton::clicked, this, [this] { (new ImproveDialog(m_workspace, m_run, this))->show(); });
    connect(m_pages, &QComboBox::currentIndexChanged, this, &ResultView::showPage);
}

void ResultView::setRun(const RunRecord& run)
{
    m_run = run;
    m_checkLabels->setVisible(canFindSuspects(run.settings));
    m_improve->setVisible(run.state == RunState::Finished && run.facts.evalExamples > 0);
    m_reading.ask(jsonText({run.id, run.rewinds, run.modelStep, run.lastStep}), 0,
                  [run, home = m_workspace.home](const Progress& progress) { return read(run, home, progress); });
    if (!m_reading.value())
        display();
}

ResultView::Page ResultView::pageOf(const Assessment& assessment, const std::string& files)
{
    return {files.empty() ? tr("Evaluation rows") : QString::fromStdString(fs::path(files).filename()),
            VerdictText::score(assessment, files),
            VerdictText::baselines(assessment),
            unlessEmpty(VerdictText::classes(assessment)),
            unlessEmpty(VerdictText::confusions(assessment)),
            unlessEmpty(VerdictText::thresholds(assessment))};
}

ResultView::Reading ResultView::read(const RunRecord& run, const Home& home, const Progress& progress)
{
    const Verdict verdict = verdictOf(run, RunLog(home), progress);
    Reading reading{.concerns = verdict.concerns};
    Page& own =
        reading.pages.emplace_back(verdict.assessment ? pageOf(*verdict.assessment, {})
                                                      : Page{tr("Evaluation rows"), {}, VerdictText::notEvaluated()});
    if (!verdict.samples.empty()) {
        own.baselines = (own.baselines + ' ' + VerdictText::samples(verdict)).trimmed();
        own.answers =
            unlessEmpty(VerdictText::answers(verdict.samples, promptsOf(verdict.samples, run, home, progress)));
    }
    for (const FileScore& score : scoresOf(run, home))
        reading.pages.push_back(pageOf(assess(run, score.predictions, progress), score.files));
    return reading;
}

void ResultView::display()
{
    while (const std::unique_ptr<QLayoutItem> item{m_concerns->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const QSignalBlocker blocker(m_pages);
    m_pages->clear();
    if (const auto reading = m_reading.value()) {
        for (const Page& page : reading->pages)
            m_pages->addItem(page.title);
        for (const Concern& concern : reading->concerns)
            m_concerns->addWidget(makeConcern(concern));
        if (std::exchange(m_justScored, false) && m_pages->count() > 1)
            m_pages->setCurrentIndex(1);
    }
    m_pages->setVisible(m_pages->count() > 1);
    showPage();
}

void ResultView::showPage()
{
    Page page{.baselines = m_reading.error() ? m_reading.error()->what() : tr("Reading…")};
    if (m_reading.value())
        page = m_reading.value()->pages.at(m_pages->currentIndex());
    setOptionalText(m_score, page.score);
    setOptionalText(m_baselines, page.baselines);
    for (const auto& [view, listing] : {std::pair{m_classes, page.classes},
                                        {m_confusions, page.confusions},
                                        {m_thresholds, page.thresholds},
                                        {m_answers, page.answers}}) {
        view->setListing(listing);
        view->setVisible(listing != nullptr);
        view->table()->clearSelection();
    }
}

QWidget* ResultView::makeConcern(const Concern& concern)
{
    QLabel* message = makeParagraph(translated(concern.message));
    message->setObjectName(QString::fromStdString(concern.kind));
    QBoxLayout* content = row({{message, 1}});
    if (!concern.fix.empty()) {
        QPushButton* button = makeButton(tr("Set up a run with the fix"), ("fix_" + concern.kind).c_str());
        content->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, fix = concern.fix] {
            m_workspace.fillForm([fix, run = m_run, home = m_workspace.home] {
                RunSettings settings = settingsToRepeat(run, home);
                for (const auto& [key, text] : fix)
                    findSetting(key).assign(settings, text);
                return settings;
            });
        });
    }
    QWidget* entry = makeCard(content, "finding");
    entry->layout()->setContentsMargins(10, 2, 0, 2);
    return entry;
}

void ResultView::scoreFile()
{
    const auto score = [this, id = m_run.id](const QString& path) {
        const auto work = [id, home = m_workspace.home, files = path.toStdString()](const Progress& progress) {
            const RunLog log(home);
            const FileScore scored =
                scoreFiles(useWeights(log, id, WhichWeights::Model, progress), files, defaultSettings(), log, progress);
            return withNotices(Message::tr("Scored %1").arg(fs::path(files).filename().string()), scored.notices);
        };
        m_work.start(work, [this, id] {
            m_justScored = m_run.id == id;
            m_reading.cancel();
            m_reading.again();
        });
    };
    FileQuestion{FileQuestion::Kind::Open, tr("Choose a labelled file"), dataFileFilters()}.ask(this, score);
}

void ResultView::labelFile()
{
    const auto askWhere = [this, id = m_run.id](const QString& input) {
        const auto write = [this, id, input](const QString& output) {
            const LabellingRequest request{
                .run = id, .files = input.toStdString(), .output = output.toStdString(), .force = true};
            m_work.start([request, home = m_workspace.home](const Progress& progress) {
                const Labelled outcome = labelFiles(request, RunLog(home), progress);
                return withNotices(outcome.summary(request.output), outcome.notices);
            });
        };
        const QFileInfo file(input);
        FileQuestion{FileQuestion::Kind::Save, tr("Save the labelled copy"), tableFilters(input.toStdString()),
                     file.dir().filePath(file.completeBaseName() + "-labelled")}
            .ask(this, write);
    };
    FileQuestion{FileQuestion::Kind::Open, tr("Choose a file to label"), dataFileFilters()}.ask(this, askWhere);
}

} // namespace truestep
