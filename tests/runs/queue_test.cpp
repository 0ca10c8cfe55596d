#include "interchange/settings_file.h"
#include "interchange/sweep.h"
#include "runs/scheduling.h"
#include "study/comparison.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>

#include <random>

using namespace truestep;

class QueueTest : public QObject {
    Q_OBJECT

    using Assigned = std::vector<std::set<std::string>>;

    static Assigned assign(const std::vector<std::string>& settings, const std::set<std::string>& busy,
                           const std::vector<std::string>& gpus)
    {
        std::vector<WaitingRun> waiting(settings.size());
        std::ranges::transform(settings, waiting.begin(), [&](const std::string& each) {
            return WaitingRun{each, gpus};
        });
        return assignDevices(waiting, busy);
    }

    static std::vector<SweptRun> swept(const std::string& yaml)
    {
        const Scratch scratch;
        return expandSweep(
            parseSettings(readSettingsFile(scratch.write("a.yaml", "model: m\ntrain_file: f\n" + yaml)), {}));
    }

private slots:
    void runsTakeFreeDevicesInTheirOrder()
    {
        QCOMPARE(assign({"auto", "cpu,cpu", "any"}, {}, {}), (Assigned{{"cpu"}, {}, {}}));
        QCOMPARE(assign({"any", "any", "any", "cpu"}, {"cuda:1"}, {"cuda:0", "cuda:1", "cuda:2"}),
                 (Assigned{{"cuda:0"}, {"cuda:2"}, {}, {"cpu"}}));
        // The run that wants both GPUs is not starved by a later one.
        QCOMPARE(assign({"auto", "cuda:0"}, {"cuda:1"}, {"cuda:0", "cuda:1"}), (Assigned{{}, {}}));
        // cuda:0 cannot be used.
        QCOMPARE(assign({"any", "any"}, {}, {"cuda:1"}), (Assigned{{"cuda:1"}, {}}));
    }

    void aSweepHasEveryCombination()
    {
        const auto runs = swept("sweep:\n  devices:\n    - cpu\n    - cpu,cpu\n  seed: [1, 2, 3]\n");
        QCOMPARE(runs.size(), 6);
        QVERIFY(runs[4].settings.devices == "cpu,cpu" && runs[4].settings.seed == 2 && runs[4].settings.sweep.empty());
        QCOMPARE(runs[4].suffix, " devices=cpu,cpu seed=2");
    }

    void aBadSweepIsRefusedWhole()
    {
        for (const auto& [sweep, message] :
             {std::pair{"{sed: [1]}", "Did you mean seed"},
              {"{seed: 1}", "lists of values"},
              {"{seed: [[1]]}", "lists of values"},
              {"{batch_size: [8, 0]}", "at least 1"},
              {"{name: [a]}", "cannot vary"},
              {"{seed: &a [1, 2, 3, 4, 5, 6, 7, 8], batch_size: *a, lora_rank: *a}", "up to 500"}})
            VERIFY_CONTAINS(errorOf([sweep = sweep] { swept(std::string("sweep: ") + sweep); }), message);
    }

    void thePairedIntervalIsTheNormalOne()
    {
        // What the rows share must cancel.
        QRandomGenerator random(3);
        std::normal_distribution<double> normal;
        const Scratch scratch;
        std::array<std::string, 2> files;
        for (int line = 1; line <= 2500; ++line) {
            const double shared = 50 * normal(random);
            for (const int run : {0, 1})
                files.at(run) += jsonText({{"line", line},
                                           {"targets", 1},
                                           {"label", 0},
                                           {"prediction", 0},
                                           {"loss", shared + run * (0.3 + normal(random))}}) +
                                 "\n";
        }
        const RunRecord run{.settings = parseSettings({{"task", "regression"}}, {})};
        const PairedDifference found = compareSheets(run, sheetOf(run, scratch.write("a", files[0]), {}),
                                                     sheetOf(run, scratch.write("b", files[1]), {}), {})
                                           .at(0);
        const auto [low, high] = found.interval;
        QVERIFY(std::abs((high - low) / (2 * 1.96 / 50) - 1) < 0.1);
        QVERIFY(std::abs(std::midpoint(low, high) - (found.second - found.first)) < 0.004);
    }
};

const Suite<QueueTest> queueSuite("queue");
#include "queue_test.moc"
