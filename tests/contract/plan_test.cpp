#include "base/random.h"
#include "contract/placement.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace truestep;

class PlanTest : public QObject {
    Q_OBJECT

    static Plan planOf(const SettingTexts& texts, std::int64_t examples)
    {
        return {parseSettings(texts, {}), examples};
    }

    static fs::path cacheOf(const Scratch& scratch, std::int64_t examples)
    {
        TokenCacheWriter writer(scratch.path("cache"));
        for (std::int64_t row = 0; row < examples; ++row)
            writer.add({TokenIds(1 + RandomKey(row).bits() % 30)});
        writer.commit({});
        return scratch.path("cache");
    }

private slots:
    void everyEpochHasEachExampleOnce()
    {
        for (std::int64_t trial = 0; trial < 100; ++trial) {
            const auto examples = static_cast<std::int64_t>(1 + RandomKey(trial).bits() % 97);
            const Plan plan =
                planOf({{"batch_size", std::to_string(1 + trial % 13)}, {"seed", std::to_string(trial)}}, examples);
            std::map<std::int64_t, ExampleList> epochs;
            // Backwards: a step must not depend on the ones before it.
            for (std::int64_t step = plan.totalSteps(); step > 0; --step)
                std::ranges::copy(plan.examplesOf(step), std::back_inserter(epochs[plan.epochOf(step)]));
            QCOMPARE(epochs.size(), 3);
            QVERIFY(examples < 20 || epochs[0] != epochs[1]);
            for (auto& [epoch, seen] : epochs) {
                std::ranges::sort(seen);
                QCOMPARE(seen, countUpTo(examples));
            }
        }
    }

    void sharesOfTheRunRoundUp()
    {
        const Plan plan =
            planOf({{"batch_size", "32"}, {"num_train_epochs", "2.5"}, {"warmup_steps", "0.1"}, {"eval_steps", "0.25"}},
                   10003);
        QCOMPARE(plan.stepsPerEpoch(), 313);
        QCOMPARE(plan.examplesIn(313), 19);
        QCOMPARE(plan.totalSteps(), 783);
        QCOMPARE(plan.warmupSteps(), 79);
        QVERIFY(plan.evaluationDue(196) && plan.evaluationDue(783) && !plan.evaluationDue(313));
    }

    void aSplitKeepsEveryExampleAndItsLimits()
    {
        const Scratch scratch;
        const Dataset data = openData(cacheOf(scratch, 41), {}, {}).train;
        for (int trial = 0; trial < 60; ++trial) {
            const Placement placement{
                {1 + trial % 5, 1}, trial % 4 == 0 ? std::nullopt : std::optional<std::int64_t>(trial % 4), 25};
            ExampleList seen;
            std::set<size_t> shareTokens;
            for (const auto& share : placement.split(data, countUpTo(1 + trial % 41))) {
                size_t all = 0;
                for (const ExampleList& microBatch : share) {
                    size_t tokens = 0;
                    for (const std::int64_t example : microBatch)
                        tokens += data[seen.emplace_back(example)].tokens.size();
                    QVERIFY(placement.microBatchSize ? std::ssize(microBatch) <= *placement.microBatchSize
                                                     : tokens <= 25 || microBatch.size() == 1);
                    all += tokens;
                }
                shareTokens.insert(all);
                // As many passes as the form's arithmetic says.
                QVERIFY(!placement.microBatchSize ||
                        std::ssize(share) <= divideRoundingUp(divideRoundingUp(1 + trial % 41, placement.replicas),
                                                              *placement.microBatchSize));
            }
            std::ranges::sort(seen);
            QCOMPARE(seen, countUpTo(1 + trial % 41));
            // Within one example.
            QVERIFY(*shareTokens.rbegin() - *shareTokens.begin() <= 30);
        }
    }

    void heldOutExamplesAreNotTrainedOn()
    {
        const Scratch scratch;
        DataSplit split = openData(cacheOf(scratch, 50), {}, {.evalFraction = 0.2});
        QCOMPARE(split.eval.size(), 10);
        std::ranges::copy(split.eval.rows, std::back_inserter(split.train.rows));
        std::ranges::sort(split.train.rows);
        QCOMPARE(split.train.rows, countUpTo<std::uint32_t>(50));
        QCOMPARE(openData(cacheOf(scratch, 1), {}, {.evalFraction = 0.9}).train.size(), 1);
    }
};

const Suite<PlanTest> planSuite("plan");
#include "plan_test.moc"
