#include "runlog/run_log.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>

#include <random>

using namespace truestep;

class CurveTest : public QObject {
    Q_OBJECT

    static StepRecord stepNumbered(std::int64_t step)
    {
        const auto at = static_cast<double>(step);
        return {step, at / 100, 1, 8, 50 + step % 7, 8, std::sin(at), 1e-3, 2, 1000 + at / 2, 0.25, step_status::ok};
    }

private slots:
    void everyPointIsInATraceAtEveryZoom()
    {
        QRandomGenerator random(7);
        for (int trial = 0; trial < 60; ++trial) {
            const auto positions = std::make_shared<Positions>();
            Curve curve(positions, 20);
            std::vector<float> values;
            const size_t count = 1 + random() % 30'000;
            for (double x = 0; values.size() < count;) {
                const size_t known = values.size();
                for (size_t more = 1 + random() % 3000; more > 0; --more) {
                    positions->add(x += trial % 2 == 0 ? 1 : static_cast<double>(random() % 5));
                    values.push_back(random() % 50 == 0 ? NAN : std::normal_distribution<float>()(random));
                }
                curve.add(std::span(values).subspan(known));
            }
            const double from = std::uniform_real_distribution(-9.0, (*positions)[values.size() - 1])(random);
            const double to = from + std::pow(10, std::uniform_real_distribution(0.0, 5.0)(random));
            const int columns = 1 + static_cast<int>(random() % 600);
            const auto knots = curve.trace(from, to, columns);
            QVERIFY(std::ssize(knots) <= columns + 2);

            // The debiased mean, as TensorBoard defines it.
            double biased = 0;
            double seen = 0;
            for (size_t index = 0; index < values.size(); ++index) {
                if (std::isnan(values[index]))
                    continue;
                biased = 0.95 * biased + 0.05 * values[index];
                const double smooth = biased / (1 - std::pow(0.95, ++seen));
                const double x = (*positions)[index];
                const auto holds = [&](const Curve::Knot& knot) {
                    const auto& [low, high, smoothLow, smoothHigh] = knot.extent;
                    return x - knot.x <= 2.001 * (to - from) / columns && low <= values[index] &&
                           values[index] <= high && smoothLow - 1e-4 <= smooth && smooth <= smoothHigh + 1e-4;
                };
                const auto after = std::ranges::upper_bound(knots, x, {}, &Curve::Knot::x);
                QVERIFY(x < from || x >= to ||
                        std::any_of(after - std::min<std::ptrdiff_t>(after - knots.begin(), 3), after, holds));
            }
        }
    }

    void blocksGiveWhatRowsGive()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        RunHistory history;
        for (std::int64_t step = 1; step <= 20'000; ++step)
            history.steps.push_back(stepNumbered(step));
        history.steps[9000].status = step_status::nonFinite;
        history.steps[9000].loss = qQNaN();
        for (const bool packed : {false, true}) {
            const RunId id = log.create(defaultSettings()).id;
            log.history().append(id, history);
            if (packed)
                log.blocks().pack(id);
            log.history().rewind(id, 12'345, true);
            const RunCurves curves = log.curves(log.run(id), {XAxis::Time});
            const Curve& loss = *curves.find(step_curve::loss);
            QVERIFY(loss.size() == 12'345 && loss.notFinite() == std::vector<size_t>{9000} &&
                    curves.tally().examples == 8 * 12'345);
            QCOMPARE(loss.value(7777), static_cast<float>(std::sin(7778.0)));
            QCOMPARE(curves.positionOf(10'001), 5000.25);
        }
        QCOMPARE(Database(scratch.home().log()).number("SELECT count(DISTINCT last_step) FROM block_rows"), 1);
    }
};

const Suite<CurveTest> curveSuite("curve");
#include "curve_test.moc"
