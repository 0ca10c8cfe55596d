// tests/benchmarks/window runs each part in a process of its own, so that its peak memory is its own.
#include "exports/export.h"
#include "gui/charts/chart_grid.h"
#include "gui/charts/figure_drawer.h"
#include "report/language.h"
#include "runs/active_run.h"
#include "tests/support/window_driver.h"

#include <QApplication>

#include <QRandomGenerator>

#include <random>
#include <thread>

using namespace truestep;

namespace {

RunHistory noisySteps(std::int64_t first, std::int64_t count, QRandomGenerator& random)
{
    RunHistory history;
    std::normal_distribution<double> noise(1, 0.1);
    for (std::int64_t step = first; step < first + count; ++step) {
        const auto at = static_cast<double>(step);
        history.steps.push_back({step, at / 3e4, 1, 32, 500, 32, (0.3 + 3 / std::pow(at, 0.2)) * noise(random),
                                 1e-4 / std::sqrt(at), noise(random), wallTimeNow(), 0.1 * noise(random),
                                 step_status::ok});
        if (step % 5000 == 0)
            history.metrics.push_back({step, "eval/loss", history.steps.back().loss});
    }
    return history;
}

void fill(const Home& home, int runs, std::int64_t steps)
{
    const RunLog log(home);
    QRandomGenerator random(1);
    for (RunSettings settings = parseSettings({{"model", "org/model"}, {"train_file", "rows.csv"}}, {}); runs > 0;
         --runs) {
        settings.name = "run-" + std::to_string(runs);
        settings.learningRate = runs * 1e-6;
        const RunId id = log.create(settings).id;
        for (std::int64_t first = 1; first <= steps; first += 100'000)
            log.history().append(id, noisySteps(first, std::min<std::int64_t>(steps, 100'000), random));
        log.blocks().pack(id, true);
        log.finish(id, RunState::Finished);
    }
}

class Benchmark : public WindowDriver {
public:
    explicit Benchmark(const Home& home)
    {
        report("the window is usable after", timed([&] {
                   m_window = std::make_unique<MainWindow>(home);
                   m_window->resize(1280, 720);
                   m_window->show();
                   until([&] { return QTest::qWaitForWindowExposed(m_window.get()); });
               }));
    }
    ~Benchmark() override { report("peak memory", systemFigure("/proc/self/status", "VmHWM:") / 1000, "MB"); }

    void overlay()
    {
        openRuns(100);
        for (const size_t count : {10, 100}) {
            report(QString("%1 runs of 100,000 steps are drawn after").arg(count), timed([&] {
                       clickCell("runs", static_cast<int>(count) - 1, 0, Qt::ShiftModifier);
                       until([&] { return chart() && chart()->figure().traces.size() == count; });
                   }));
            panAndZoom();
        }
    }

    void oneLongRun()
    {
        report("10 million steps are drawn after", timed([&] { openRuns(1); }));
        panAndZoom();
    }

    void table()
    {
        report("10,000 runs are listed, from the launch on, after", timed([&] { openRuns(10'000); }));
        click("new-run");
        report("their table opens in", timed([&] { openRuns(10'000); }));
        for (const char* query : {"run-1", "learning_rate>0.005", ""})
            report(QString("filtering by \"%1\" takes").arg(query),
                   timed([&] { shown<QLineEdit>("filter")->setText(query); }));
        for (const char* title : {"Name", "Evaluation loss"})
            report(QString("sorting by %1 takes").arg(title), timed([&] {
                       shown<QTableView>("runs")->sortByColumn(columnOf("runs", title), Qt::AscendingOrder);
                   }));
        QTest::qWait(2000);
        const std::clock_t before = std::clock();
        spin(10'000);
        report("idle, it uses", 10.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "% of a core");
    }

    /// Another thread logs 5,000 steps a second, in the engine's batches.
    void stream(const Home& home)
    {
        constexpr std::int64_t perSecond = 5000;
        constexpr std::int64_t total = 20 * perSecond;
        const double start = wallTimeNow() + 1;
        const std::jthread writer([&] {
            const RunLog log(home);
            const RunLog::NewRun run = log.create(defaultSettings());
            log.setState(run.id, RunState::Running);
            QRandomGenerator random(1);
            for (std::int64_t done = 0; done < total; std::this_thread::sleep_for(ActiveRun::logInterval)) {
                const std::int64_t due =
                    std::clamp<std::int64_t>(std::llround((wallTimeNow() - start) * perSecond), 0, total);
                log.history().append(run.id, noisySteps(done + 1, due - done, random));
                log.blocks().pack(run.id);
                done = due;
            }
        });
        click("live");
        double delay = 0;
        double stall = 0;
        // Between turns of the event loop, all that the chart holds has been painted.
        for (std::int64_t drawn = 0; drawn < total; drawn = points()) {
            stall = std::max(stall, timed([] {}));
            delay = std::max(delay, wallTimeNow() - start - static_cast<double>(drawn + 1) / perSecond);
            QThread::msleep(1);
        }
        report("at 5,000 steps a second, steps on screen:", static_cast<double>(points()), "of 100000");
        report("the longest wait for a step was", 1000 * delay);
        report("the longest stall was", stall);
    }

    static void report(const QString& what, double figure, const char* unit = "ms")
    {
        std::printf("  %s %.1f %s\n", qPrintable(what), figure, unit);
    }

    /// In milliseconds, with the painting that it causes.
    static double timed(const std::function<void()>& work)
    {
        QElapsedTimer clock;
        clock.start();
        work();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

private:
    static void spin(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void until(const std::function<bool()>& done)
    {
        while (!done())
            spin(2);
    }

    void openRuns(int count)
    {
        click("runs");
        until([&] { return rows("runs") == count && chart(); });
    }

    void panAndZoom()
    {
        QWidget* canvas = chart()->canvas();
        std::vector<double> frames;
        for (const int direction : {1, -1}) {
            for (int notch = 0; notch < 30; ++notch) {
                QWheelEvent wheel({300, 50}, {}, {}, {0, 120 * direction}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                                  false);
                frames.push_back(timed([&] { QCoreApplication::sendEvent(canvas, &wheel); }));
                QTest::mousePress(canvas, Qt::LeftButton, {}, {300, 50});
                QMouseEvent drag(QEvent::MouseMove, {300.0 + 9 * direction, 50}, {}, Qt::NoButton, Qt::LeftButton, {});
                frames.push_back(timed([&] { QCoreApplication::sendEvent(canvas, &drag); }));
                QTest::mouseRelease(canvas, Qt::LeftButton, {}, {300, 50});
            }
        }
        shown<ChartGrid>()->showRange({});
        std::ranges::sort(frames);
        std::printf("  a frame of pan or zoom takes %.1f ms; 95 in 100 take under %.1f ms, and the worst %.1f ms\n",
                    frames[frames.size() / 2], frames[frames.size() * 95 / 100], frames.back());
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    useLanguage();
    const fs::path logs = QApplication::arguments().value(1).toStdString();
    const std::string part = QApplication::arguments().value(2).toStdString();
    const Scratch scratch;
    if (part == "fill") {
        fill({logs / "overlay"}, 100, 100'000);
        fill({logs / "long"}, 1, 10'000'000);
        fill({logs / "table"}, 10'000, 10);
    } else if (part == "overlay") {
        Benchmark({logs / part}).overlay();
        const fs::path file = scratch.path("summary.html");
        Benchmark::report("the HTML of 100,000 steps takes",
                          Benchmark::timed([&] { exportRuns(RunLog({logs / part}), {1}, file, {}, drawFigure); }));
        Benchmark::report("and", static_cast<double>(fs::file_size(file)) / 1e6, "MB");
    } else if (part == "long") {
        Benchmark({logs / part}).oneLongRun();
    } else if (part == "table") {
        Benchmark({logs / part}).table();
    } else {
        Benchmark(scratch.home()).stream(scratch.home());
    }
}
