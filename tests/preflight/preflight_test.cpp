#include "base/random.h"
#include "jobs/measurement.h"
#include "preflight/inspection.h"
#include "runs/example.h"
#include "settings/presets.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace truestep;

class PreflightTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    RunSettings m_settings;
    Inspection m_inspection;
    std::vector<Finding> m_findings;

    Preparation plan() const { return planRun(m_settings, m_inspection.inputs, {}); }

    void look()
    {
        m_inspection = inspectLeniently(m_settings, m_scratch->home(), ModelParts::All, {});
        m_findings = m_inspection.findings(plan());
    }

    void look(const std::string& csv, SettingTexts texts = {})
    {
        texts.insert(texts.begin(), {{"model", m_scratch->path("bert")},
                                     {"from_scratch", "true"},
                                     {"eval_fraction", "0"},
                                     {"train_file", m_scratch->write("train.csv", csv)}});
        m_settings = parseSettings(texts, {});
        look();
    }

    /// Each finding's kind and the lines of its rows.
    QString found() const
    {
        QStringList all;
        for (const Finding& finding : m_findings) {
            all << text(finding.kind);
            for (const RowPlace& row : finding.rows)
                all.last() += text(" " + row.file.stem().string() + ":" + std::to_string(row.line));
        }
        return all.join("; ");
    }

    void applyFirstFix()
    {
        const Fix fix = m_findings.at(0).fix.value();
        findSetting(fix.key).assign(m_settings, fix.value);
        look();
    }

    SettingTexts instructions(const char* maxLength) const
    {
        return {{"model", m_scratch->path("gpt2")}, {"task", "instruction"}, {"max_length", maxLength}};
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        writeTokenizerFolders(*m_scratch);
    }

    void cleanDataHasNoFindings()
    {
        look("text,label\na,x\nb b,y\nc,y\n");
        QCOMPARE(found(), "");
        QCOMPARE(m_inspection.survey.classes[1].train, 2);
        QCOMPARE(m_inspection.survey.lengths, (std::map<std::int64_t, std::int64_t>{{3, 2}, {4, 1}}));
    }

    void cutExamples()
    {
        look("text,label\na,x\na b c d e,y\n", {{"max_length", "5"}});
        QCOMPARE(found(), "truncated train:3");
        QCOMPARE(m_inspection.examples->view(1).lost, 2);
        applyFirstFix();
        QCOMPARE(found(), "");
        QCOMPARE(m_settings.maxLength, 7);
    }

    void lostAnswers()
    {
        const std::string many = QByteArray("x ").repeated(20).toStdString();
        look("prompt,completion\na,b\nc," + many + "\n" + many + ",d\n", instructions("12"));
        QCOMPARE(found(), "lost_answers train:3 train:4; no_targets train:4");
        applyFirstFix();
        QCOMPARE(found(), "");
    }

    void duplicatesAndLeaks()
    {
        look("text,label\na,x\nb,y\nA,x\na,y\nc,x\n",
             {{"eval_file", m_scratch->write("test.csv", "text,label\nd,x\nb,x\n")}});
        QCOMPARE(found(), "evaluation_in_training test:3; duplicates train:4");
        applyFirstFix();
        QCOMPARE(found(), "");
        QVERIFY(m_inspection.inputs.facts.droppedRows == 2 && m_inspection.inputs.facts.trainExamples == 3);
    }

    void aPromptLeaksWhateverItsAnswer()
    {
        SettingTexts texts = instructions("64");
        texts.emplace_back("eval_file", m_scratch->write("test.csv", "prompt,completion\na,other\nab,b\n"));
        look("prompt,completion\na,b\nc,b\n", texts);
        QCOMPARE(found(), "evaluation_in_training test:2");
    }

    void noHeldOutInputIsTrainedOnOnceDropped()
    {
        for (int seed = 0; seed < 5; ++seed) {
            std::string csv = "text,label\n";
            for (int row = 0; row < 40; ++row)
                csv += std::string(1, static_cast<char>('a' + RandomKey(seed).with(row).bits() % 20)) +
                       (row % 2 == 0 ? ",x\n" : ",y\n");
            look(csv, {{"eval_fraction", "0.2"}, {"drop_duplicates", "true"}});
            const DataSplit& data = m_inspection.examples->data();
            std::set<std::pair<std::int32_t, std::int32_t>> trained;
            for (std::int64_t index = 0; index < data.train.size(); ++index)
                QVERIFY(trained.emplace(data.train[index].tokens[1], data.train[index].labels[0]).second);
            for (std::int64_t index = 0; index < data.eval.size(); ++index)
                QVERIFY(!trained.contains({data.eval[index].tokens[1], 0}) &&
                        !trained.contains({data.eval[index].tokens[1], 1}));
            QCOMPARE(data.train.size() + data.eval.size() + data.dropped, 40);
        }
    }

    void labelsThatDifferInCaseOrSpaces()
    {
        look("text,label\na,top up\nb,Top Up\nc,top up\nd,topup\ne,other\nf,top up.\ng,ｔｏｐ up\n");
        QCOMPARE(found(), "similar_labels train:3 train:5 train:7 train:8");
        applyFirstFix();
        QCOMPARE(m_inspection.inputs.data.labelNames, (std::vector<std::string>{"other", "top up"}));
    }

    void labelsOnlyInTheEvaluation()
    {
        look("text,label\na,x\nb,y\n", {{"eval_fraction", "0.5"}});
        VERIFY_CONTAINS(found(), "labels_only_in_evaluation train:");
        look("text,label\na,x\nb,y\n", {{"eval_file", m_scratch->write("test.csv", "text,label\nc,z\nd,x\ne,w\n")}});
        QCOMPARE(found(), "bad_rows test:2 test:4");
        QCOMPARE(m_inspection.badRow.value().fix().value().key, "skip_bad_rows");
    }

    void rowsAreNamedByTheirOwnFile()
    {
        m_scratch->write("parts/part-10.csv", "Label;Text\nx;c\nx;a\n;d\n");
        m_scratch->write("parts/part-9.csv", "text,label\na,x\nb,y\n");
        look("", {{"train_file", m_scratch->path("parts")}});
        QCOMPARE(found(), "bad_rows part-10:4; duplicates part-10:3");
    }

    void listsOfClassesAndALeakyTestFile()
    {
        look("text,label\na,x\nb,y\nc,\"x, y\"\n", {{"test_file", m_scratch->write("test.csv", "text,label\na,x\n")}});
        QCOMPARE(found(), "test_in_training; lists_of_classes");
    }

    void intervalsAndTheDisk()
    {
        look("text,label\na,x\nb,y\nc,x\n", {{"eval_file", m_scratch->write("test.csv", "text,label\nd,x\n")},
                                             {"num_train_epochs", "3"},
                                             {"eval_steps", "4"},
                                             {"warmup_steps", "9"}});
        QCOMPARE(found(), "long_interval; long_interval");
        applyFirstFix();
        applyFirstFix();
        QCOMPARE(found(), "");
        // BERT-base's layers have 85 million weights.
        QCOMPARE(findingsOfPlan(plan(), m_inspection.inputs.spec, 85e6 * 4).at(0).kind, "disk");
        QVERIFY(findingsOfPlan(plan(), m_inspection.inputs.spec, 1e10).empty());
        VERIFY_CONTAINS(text(findingsOfPlan(plan(), m_inspection.inputs.spec, 1e10, 20).at(0).message.text()),
                        "20 runs of the sweep");
    }

    void theViewMarksAnswersOnly()
    {
        m_scratch->write("gpt2/config.json", R"({"model_type": "llama", "vocab_size": 1000, "eos_token_id": 1})");
        m_scratch->write("gpt2/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/like_llama3.json")));
        look("prompt,completion\nsay it,the log\n", instructions("64"));
        std::array<std::string, 2> parts;
        for (const ExampleView::Token& token : m_inspection.examples->view(0).tokens)
            parts.at(token.target ? 1 : 0) += token.text;
        QCOMPARE(text(parts[0]), "<s>say it\n");
        QCOMPARE(text(parts[1]), "the log</s>");
    }

    void columnsAreGuessedFromWhatTheyHold()
    {
        const std::string rows =
            "1,first of the texts,x\n2,the second text,y\n3,and a third one,x\n4,then the fourth,y\n";
        look("Nr,Beschreibung,Art\n" + rows);
        QCOMPARE(found(), "guessed_column; guessed_column");
        QCOMPARE(plan().job.settings.labelColumn, "Art");
        look(rows);
        QCOMPARE(plan().job.settings.textColumn + plan().job.settings.labelColumn, "column_2column_3");
        QCOMPARE(plan().facts.trainExamples, 4);
        // This first row may be data, so nothing is guessed.
        VERIFY_CONTAINS(errorOf([&] { look("id,a sentence of some length,z\n" + rows); }), "set header to false");
    }

    void aProbeMeasuresAndItsBudgetIsUsed()
    {
        m_settings = parseSettings(writeExample(m_scratch->path("example")), {});
        for (const char* parallelism : {"data", "pipeline"}) {
            m_settings.devices = "cpu,cpu";
            m_settings.precision = Precision::Fp32;
            m_settings.parallelism = parallelism;
            look();
            Preparation small = plan();
            small.job.tokenBudget = 128;
            const Measured measured = measureRun(small, m_scratch->home(), {});
            QVERIFY(measured.seconds > 0 && measured.peakBytes > 1e7 && measured.peakBytes < measured.capacityBytes);
            QCOMPARE(prepareRun(m_settings, m_scratch->home(), ModelParts::All, {}, {}).job.tokenBudget, 128);
        }
        QCOMPARE(findingsOfMeasurement(m_settings, {128, 2e9, 1e9, 1}).at(0).fix.value().key, "gradient_checkpointing");
    }

    void everyPresetIsValid()
    {
        for (const TaskInfo& task : allTasks()) {
            for (Preset preset : presets()) {
                preset.texts.insert(preset.texts.end(), {{"task", task.name}, {"model", "m"}, {"train_file", "f"}});
                QCOMPARE(errorOf([&] { validateSettings(parseSettings(preset.texts, {})); }), "no error");
            }
        }
    }
};

const Suite<PreflightTest> preflightSuite("preflight");
#include "preflight_test.moc"
