#include "gui/charts/chart_grid.h"
#include "gui/common/theme.h"
#include "tests/support/fixtures.h"

#include <QLabel>
#include <QSignalSpy>

using namespace truestep;

class ChartTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t steps = 200'000;
    static constexpr std::int64_t spike = 123'457;

    static std::shared_ptr<RunCurves> flatCurves(float level, float spikeLevel)
    {
        StepBlock block{.reached = {.lastStep = steps, .steps = steps}};
        block.values.fill(std::vector(steps, level));
        block.values[StepBlock::Loss][spike - 1] = spikeLevel;
        auto curves = std::make_shared<RunCurves>();
        curves->add(block);
        return curves;
    }

    static Chart* chartOf(const ChartGrid& grid, const char* name)
    {
        return dynamic_cast<Chart*>(grid.findChild<QFrame*>(name));
    }

    /// Where the run's faint colour reaches the top fifth of the chart, or -1.
    static int spikePixel(const Chart& chart)
    {
        const QImage image = chart.canvas()->grab().toImage();
        const QRgb faint = Theme::current().faded(Theme::current().runColor(0), 0.25F).rgb();
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, image.height() / 5) == faint)
                return x;
        }
        return -1;
    }

private slots:
    void aOneStepSpikeShowsAndCanBeClickedAtEveryZoom()
    {
        ChartGrid grid;
        grid.setFigures(figuresOf({{.run = 1, .curves = flatCurves(1, 9)}}));
        grid.resize(900, 700);
        grid.show();
        const QSignalSpy picks(&grid, &ChartGrid::stepPicked);
        const Chart& loss = *chartOf(grid, step_curve::loss);
        for (const double reach : {3e5, 8e4, 2e4, 6e3, 1600.0, 430.0, 120.0}) {
            grid.showRange(AxisRange{spike - reach, spike + reach * 0.6});
            const int x = spikePixel(loss);
            QVERIFY(x >= 0);
            QTest::mouseClick(loss.canvas(), Qt::LeftButton, {}, {x + 1, 40});
            QCOMPARE(picks.last()[1].toLongLong(), spike);
        }
    }

    void zoomAndCursorAreSharedAndHold()
    {
        ChartGrid grid;
        const auto figures = figuresOf({{.run = 1, .curves = flatCurves(2, 2)}});
        grid.setFigures(figures);
        grid.show();
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Right})
            QTest::keyClick(chartOf(grid, step_curve::loss)->canvas(), key);
        grid.setFigures(figures);
        const Chart& other = *chartOf(grid, step_curve::gradNorm);
        QCOMPARE(other.figure().range.value().first, 48'500.0);
        QCOMPARE(other.findChild<QLabel*>("readout")->text(), "2.000 at step 102,060");
    }

    void aSeedGroupIsAMeanInABand()
    {
        Figure figure{step_curve::gradNorm};
        for (const float level : {1.0F, 2.0F, 6.0F})
            figure.traces.push_back({.curves = flatCurves(level, level), .group = 0});
        const Curve::Extent middle = linesOf(figure, {0, steps}, 10, Theme::current()).back().knots.at(5).extent;
        QVERIFY(std::abs(middle.low - 1) + std::abs(middle.smoothLow - 3) + std::abs(middle.high - 6) < 1e-4);
    }

    void clippingLeavesTheOutlierOffTheAxis()
    {
        Figure figure{step_curve::loss, {}, {{.curves = flatCurves(1, 900)}}};
        const auto top = [&] {
            return valueRange(figure, linesOf(figure, {0, steps}, 500, Theme::current()), {0, steps}).value().second;
        };
        QVERIFY(top() > 900);
        figure.clipsOutliers = true;
        QVERIFY(top() < 2);
    }
};

const Suite<ChartTest> chartSuite("chart");
#include "chart_test.moc"
