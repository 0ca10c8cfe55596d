#include "exports/export.h"
#include "gui/charts/figure_drawer.h"
#include "readers/rows.h"
#include "report/arithmetic.h"
#include "report/run_fields.h"
#include "tests/support/fixtures.h"

#include <QTextDocument>
#include <QXmlStreamReader>

using namespace truestep;

class ReportTest : public QObject {
    Q_OBJECT

    static constexpr const char* awkwardName = "=1+1, \"<b>x</b>\" | [a](b) *c*";
    Scratch m_scratch;

    static QString sentences(const SettingTexts& texts, std::int64_t examples)
    {
        return Arithmetic(parseSettings(texts, {}), {.trainExamples = examples, .evalExamples = 1, .tokenBudget = 2048})
            .batches()
            .join(' ');
    }

    fs::path exported(const char* name) const
    {
        exportRuns(RunLog(m_scratch.home()), {1}, m_scratch.path(name), {}, drawFigure);
        return m_scratch.path(name);
    }

private slots:
    void initTestCase()
    {
        const RunLog log(m_scratch.home());
        const RunId id = log.create(parseSettings({{"name", awkwardName}, {"model", "m"}, {"train_file", "f"}}, {})).id;
        log.history().append(
            id, {{{.step = 1, .loss = 0.1 + 0.2, .status = "ok"}, {.step = 2, .loss = qQNaN(), .status = "non_finite"}},
                 {{0, "eval/loss", 2.5}, {2, "eval/loss", 1.5}}});
    }

    void arithmetic()
    {
        QCOMPARE(
            sentences({{"batch_size", "32"}, {"micro_batch_size", "4"}, {"devices", "cpu,cpu"}, {"eval_steps", "100"}},
                      10003),
            "32 examples a step = 4 a micro-batch x 4 accumulated x 2 devices. 313 steps an epoch, the last with 19 "
            "examples. "
            "Evaluates every 100 steps = 3,200 examples.");
        QCOMPARE(sentences({{"batch_size", "10"}, {"micro_batch_size", "4"}, {"devices", "cpu"}}, 21),
                 "10 examples a step, within 4 a micro-batch x 3 accumulated x 1 device. 3 steps an epoch, the last "
                 "with 1 example. "
                 "Evaluates every 3 steps = 21 examples.");
        QCOMPARE(sentences({{"batch_size", "64"}, {"devices", "cpu"}, {"eval_steps", "50"}}, 5),
                 "5 examples a step, in micro-batches of up to 2,048 tokens, on 1 device. 1 step an epoch. Evaluates "
                 "at the start and at the end.");
    }

    void jsonKeepsEveryDigit()
    {
        const Json run = readJsonFile(exported("a.json"))["runs"][0];
        QVERIFY(run["name"] == awkwardName && run["steps"][0]["loss"] == 0.1 + 0.2 &&
                run["steps"][1]["loss"].is_null() && run["metrics"][1]["value"] == 1.5);
    }

    void csvHasEveryStepAndNoFormula()
    {
        std::vector<Json> rows;
        readRows(exported("a.CSV"), defaultSettings(), [&](const Row& row) { rows.push_back(row.fields); }, {});
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0]["step"] == "0" && rows[0]["loss"].get<std::string>().empty() && rows[0]["eval/loss"] == "2.5");
        QVERIFY(rows[1]["loss"] == "0.30000000000000004" && rows[1]["eval/loss"].get<std::string>().empty());
        QVERIFY(rows[2]["run"] == std::string("'") + awkwardName && rows[2]["status"] == "non_finite");
    }

    void markdownShowsTheNameAsText()
    {
        QTextDocument document;
        document.setMarkdown(text(contentOf(exported("a.md"))));
        QCOMPARE(document.toPlainText().section('\n', 0, 0), awkwardName);
        VERIFY_CONTAINS(document.toPlainText(), "Evaluation loss\n2.500\n1.500 at step 2");
    }

    void htmlIsOneFileOfTextAndDrawings()
    {
        const QString html = text(contentOf(exported("a.html")));
        QVERIFY(!html.contains("<b>") && !html.contains("http") && !html.contains("<script"));
        QVERIFY(html.contains(text(awkwardName).toHtmlEscaped()));
        const QByteArray svg = QByteArray::fromBase64(html.section("base64,", 1).section('"', 0, 0).toLatin1());
        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd())
            texts << (reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString().trimmed()
                                                                        : reader.name().toString());
        QVERIFY(!reader.hasError() && texts.contains(awkwardName) && texts.contains("polyline") &&
                !texts.contains("image"));
    }

    void picturesHaveTheirFormats()
    {
        QCOMPARE(QImage(text(exported("a.png"))).size(), QSize(1600, 900));
        QVERIFY(contentOf(exported("a.pdf")).starts_with("%PDF") && contentOf(exported("a.svg")).starts_with("<?xml"));
        VERIFY_CONTAINS(
            errorOf([&] { exportRuns(RunLog(m_scratch.home()), {1}, m_scratch.path("b.svg"), {.chart = "bleu"}); }),
            "loss, eval/loss");
    }

    void filtersTestWordsSettingsAndMetrics()
    {
        RunRecord run{.state = RunState::Finished,
                      .settings = parseSettings({{"name", "Größe"}, {"learning_rate", "3e-4"}}, {}),
                      .tags = "keep, wide net"};
        run.latestMetrics = {{"eval/accuracy", 0.9}};
        for (const char* query : {"", "GRÖ keep", "\"wide net\"", "learning_rate > 1e-4 seed=42", "score>=90%",
                                  "state!=failed", "dropout=auto", "seed="})
            QVERIFY2(RunFilter(query).accepts(run), query);
        for (const char* query :
             {"narrow", "keep seed=4", "learning_rate<3e-4", "eval/loss<9", "dropout>0", "tags!=keep"})
            QVERIFY2(!RunFilter(query).accepts(run), query);
    }

    void aFailedExportSpoilsNothing()
    {
        const fs::path existing = m_scratch.write("kept.json", "mine");
        VERIFY_CONTAINS(errorOf([&] {
                            exportRuns(RunLog(m_scratch.home()), {1, 9}, existing, {.force = true});
                        }),
                        "no run");
        QCOMPARE(contentOf(existing), "mine");
        VERIFY_CONTAINS(errorOf([&] { exported("a.docx"); }), ".html, .pdf, .md");
        VERIFY_CONTAINS(errorOf([&] { exported("missing/a.md"); }), "Cannot write");
    }
};

const Suite<ReportTest> reportSuite("report");
#include "report_test.moc"
