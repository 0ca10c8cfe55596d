#include "base/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

using namespace truestep;

/// A short, seeded form of tests/fuzz/run.
class FuzzTest : public QObject {
    Q_OBJECT

    /// A stretch gives way to another of the same input, or to a byte.
    static std::string mutated(std::string bytes, RandomKey key)
    {
        const auto below = [&](const char* what, size_t bound) { return key.with(what).bits() % bound; };
        const std::string other = below("kind", 2) == 0 ? bytes.substr(below("from", bytes.size()), below("length", 12))
                                                        : std::string(1, static_cast<char>(below("byte", 256)));
        return bytes.replace(below("at", bytes.size()), below("replaced", 4), other);
    }

private slots:
    void mutatedSeedsAreAcceptedOrRefused()
    {
        for (const auto& [name, target] : fuzzTargets()) {
            const std::vector<std::string> seeds = target.seeds();
            constexpr int trials = 300;
            int accepted = 0;
            for (int trial = 0; trial < trials; ++trial)
                accepted += target.run(mutated(seeds[trial % seeds.size()], RandomKey(trial))) ? 1 : 0;
            QVERIFY2(accepted > 0 && accepted < trials, name.c_str());
        }
    }
};

const Suite<FuzzTest> fuzzSuite("fuzz");
#include "fuzz_test.moc"
