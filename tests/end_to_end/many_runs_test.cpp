#include "contract/example_losses.h"
#include "study/run_examples.h"
#include "tests/support/program.h"

using namespace truestep;

class ManyRunsTest : public ProgramTest {
    Q_OBJECT

    static Result train(const QString& flags)
    {
        return run(("train --example --precision fp64 --max_steps 8 --eval_steps 4 --eval_fraction 0.01 " + flags)
                       .split(' ', Qt::SkipEmptyParts));
    }

    ScoredExamples examplesIn(RunId id, std::int64_t step) const
    {
        return examplesOfStep(record(id), step, m_scratch->home(), {});
    }

private slots:
    void init() { useNewHome(); }

    void aSweepCarriesOnAfterAFailure()
    {
        const Result result = train("--name s --json --sweep {max_length:\t[32,9999,16]}");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.json().size(), 3);
        QVERIFY(record(2).state == RunState::Failed && record(3).state == RunState::Finished &&
                record(3).settings.name == "s max_length=16");
        QCOMPARE(run({"annotate", "3", "--name", "winner", "--tags", "keep"}).status, 0);
        QVERIFY(run({"runs", "keep", "max_length<20", "--json"}).json().at(0)["name"] == "winner");
    }

    void examplesLossesAreThoseOfTheStepOnAnySplit()
    {
        QCOMPARE(train("--task masked_lm --sweep {devices:\t[cpu,'cpu,cpu'],parallelism:\t[pipeline,data]} "
                       "--micro_batch_size 3")
                     .status,
                 0);
        const ScoredExamples plain = examplesIn(1, 5);
        double sum = 0;
        for (const ScoredExample& row : plain.rows)
            sum += row.loss *
                   static_cast<double>(std::ranges::count(plain.view(row).tokens, true, &ExampleView::Token::target));
        const StepRecord step = log().history().all(1).steps[4];
        QVERIFY(std::abs(sum / static_cast<double>(step.targets) - step.loss) < 1e-5);
        for (const RunId id : {3, 4})
            QVERIFY(std::ranges::equal(examplesIn(id, 5).rows, plain.rows, [](const auto& a, const auto& b) {
                return a.number == b.number && std::abs(a.loss - b.loss) < 1e-5;
            }));
    }

    void aBranchGoesOnFromItsParent()
    {
        QCOMPARE(train("--save_steps 2 --save_total_limit 0").status, 0);
        QCOMPARE(run({"train", "--parent", "1", "--parent_step", "3"}).status, 0);
        verifySameRun(2, 1);

        // Without a row it is the run that never had it, and the other examples keep their steps.
        const ScoredExamples before = examplesIn(1, 6);
        const QString line = QString::number(before.view(before.rows[0]).place.line);
        QCOMPARE(run({"train", "--parent", "1", "--parent_step", "3", "--exclude_rows", line}).status, 0);
        QCOMPARE(train("--exclude_rows " + line).status, 0);
        verifySameRun(3, 4);
        QCOMPARE(log().history().all(3).steps[5].examples, 31);
        QVERIFY(std::ranges::equal(examplesIn(3, 6).rows, std::span(before.rows).subspan(1), {}, &ScoredExample::loss,
                                   &ScoredExample::loss));

        VERIFY_CONTAINS(run({"train", "--parent", "1", "--batch_size", "4"}).errors,
                        "must keep its parent's batch_size");
        VERIFY_CONTAINS(train("--exclude_rows 999999").errors, "no training example starts");
        QCOMPARE(run({"delete", "1", "--yes"}).status, 0);
        QCOMPARE(examplesIn(3, 1).rows.size(), 32);
    }

    void exportedModelsAnswerAsTheRunDoes()
    {
        QCOMPARE(train("").status, 0);
        const QString base = text(m_scratch->path("base"));
        QCOMPARE(run({"export", "1", "--model", "best", "-o", base + "/"}).status, 0);
        QVERIFY(contentOf(m_scratch->path("base/model.safetensors")) ==
                contentOf(record().modelDir + "/model.safetensors"));
        QVERIFY(!text(contentOf(m_scratch->path("base/README.md"))).contains(text(m_scratch->path())));
        VERIFY_CONTAINS(run({"export", "1", "--model", "last", "-o", base}).errors, "exists");

        QCOMPARE(train("--from_scratch false --lora_rank 4 --learning_rate 0.01 --model " + base).status, 0);
        VERIFY_CONTAINS(run({"export", "2", "--model", "best", "-o", base + "-merged"}).output,
                        "its logits are within");
        QCOMPARE(run({"export", "2", "--adapter", "-o", base + "-adapter"}).status, 0);
        QVERIFY(fs::exists(m_scratch->path("base-adapter/adapter_model.safetensors")) &&
                fs::exists(m_scratch->path("base-merged/tokenizer.json")));
        QCOMPARE(train("--from_scratch false --model " + base + "-merged").status, 0);
        const double merged = log().history().metrics(3).at(4).value;
        QCOMPARE(log().history().metrics(3).at(4).name, "eval/loss");
        QVERIFY(std::ranges::any_of(log().history().metrics(2), [&](const MetricRecord& each) {
            return each.step > 0 && std::abs(each.value - merged) < 1e-9;
        }));
    }

    void aRunUnderAnAdapterCannotGoOn()
    {
        QCOMPARE(train("").status, 0);
        log().setState(1, RunState::Paused);
        QCOMPARE(train("--from_scratch false --lora_rank 4 --model " + text(record().modelDir)).status, 0);
        VERIFY_CONTAINS(run({"resume", "1"}).errors, "still needs the model");
    }

    void summariesNeedNoDisplayAndHoldNoRowsUnasked()
    {
        QCOMPARE(train("").status, 0);
        qunsetenv("QT_QPA_PLATFORM");
        const auto restore = qScopeGuard([] { qputenv("QT_QPA_PLATFORM", "offscreen"); });
        const fs::path file = m_scratch->path("a.html");
        QCOMPARE(run({"export", "1", "-o", text(file)}).errors, "");
        const QString hardest = text(evaluatedExamples(record(), true, m_scratch->home(), {}).rows.at(0).text);
        VERIFY_CONTAINS(text(contentOf(m_scratch->home().example() / "tickets.csv")), '"' + hardest + '"');
        QVERIFY(!text(contentOf(file)).contains(hardest));
        QCOMPARE(run({"export", "1", "--examples", "-o", text(file)}).status, 0);
        QVERIFY(text(contentOf(file)).contains(hardest));
    }
};

const Suite<ManyRunsTest> manyRunsSuite("many_runs");
#include "many_runs_test.moc"
