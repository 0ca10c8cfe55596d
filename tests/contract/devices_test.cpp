#include "base/cpu_quota.h"
#include "contract/devices.h"
#include "jobs/preparation.h"
#include "tests/support/stand_in_worker.h"

using namespace truestep;

class DevicesTest : public QObject {
    Q_OBJECT

    /// Of the first card: its problem's kind, cause and remedy.
    static QString verdict(const Hardware& hardware, const SystemGpus& system = {})
    {
        const Devices devices = Devices::judge(hardware, system);
        if (devices.cards.empty())
            return "no card";
        const auto& problem = devices.cards[0].problem;
        return problem ? text(problem->kind + ": " + problem->cause.text() + " " + problem->remedy.text()) : "usable";
    }

    static std::string precisionFor(const std::vector<Gpu>& gpus, const std::string& wanted = "auto")
    {
        return nameOf(
            placedOn(Devices::judge(cuda12Hardware(gpus)), parseSettings({{"precision", wanted}}, {})).precision);
    }

private slots:
    void theTightestControlGroupLimitsTheCores()
    {
        const Scratch scratch;
        const auto quota = [&](const char* membership) {
            return cpuQuota(scratch.write("cgroup", membership), scratch.path()).value_or(0);
        };
        scratch.write("a/cpu.max", "250000 100000\n");
        scratch.write("a/b/cpu.max", "max 100000\n");
        scratch.write("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
        scratch.write("cpu,cpuacct/c/cpu.cfs_quota_us", "100000\n");
        scratch.write("cpu,cpuacct/c/cpu.cfs_period_us", "50000\n");
        QCOMPARE(quota("0::/a/b\n"), 3);
        QCOMPARE(quota("3:cpuset:/a\n2:cpu,cpuacct:/c\n0::/\n"), 2);
        QCOMPARE(quota("2:cpu,cpuacct:/\n0::/other\n"), 0);
    }

    void kernelsRunOnLaterCardsOfTheirGeneration()
    {
        QCOMPARE(verdict(cuda13Hardware({cards::rtx4090})), "usable");
        QCOMPARE(verdict(cuda13Hardware({cards::t4})), "usable");
        // Only PTX reaches a later generation.
        Hardware future = cuda13Hardware({{"Future", "", 130}});
        QCOMPARE(verdict(future), "usable");
        future.ptx = {};
        VERIFY_CONTAINS(verdict(future), "new_card: Its compute capability, 13.0, is too new");
        VERIFY_CONTAINS(verdict(future), "Update Truestep");
        Hardware laterMinorOnly = cuda13Hardware({cards::a100});
        laterMinorOnly.machineCode = {86};
        VERIFY_CONTAINS(verdict(laterMinorOnly), "old_card");
    }

    void aDriverRunsEveryMinorVersion()
    {
        QCOMPARE(verdict(cuda12Hardware({cards::a100}, 12000)), "usable");
        VERIFY_CONTAINS(verdict(cuda12Hardware({cards::a100}, 11080)), "driver to version 525 or newer.");
    }

    void theRemedyIsOneThatWorks()
    {
        const Hardware oldDriver = cuda13Hardware({cards::a100}, 12020);
        VERIFY_CONTAINS(verdict(oldDriver), "old_driver: The NVIDIA driver is too old: it supports CUDA 12.2");
        VERIFY_CONTAINS(verdict(oldDriver), "580 or newer. Or keep it, and install the truestep-cuda12 package");
        // CUDA 12.6 has nothing for this card, and nothing runs on this driver.
        QVERIFY(verdict(cuda13Hardware({cards::rtx5090}, 12080)).endsWith("version 580 or newer."));
        QVERIFY(verdict(cuda13Hardware({cards::a100}, 11040)).endsWith("version 580 or newer."));

        // A newer driver would not help.
        const QString oldCard = verdict(cuda13Hardware({cards::v100}, 12020));
        QVERIFY2(oldCard.startsWith("old_card") && oldCard.endsWith("=cuda12.") && !oldCard.contains("driver"),
                 qPrintable(oldCard));
        VERIFY_CONTAINS(verdict(cuda13Hardware({cards::k80}, 11040)), "No build of Truestep");
        VERIFY_CONTAINS(verdict(cuda12Hardware({cards::rtx5090}, 12080)),
                        "580 or newer. Then install the truestep-cuda package");

        QVERIFY(verdict({.driverCuda = 13000, .gpus = {cards::a100}}).startsWith("cpu_build"));
        QVERIFY(verdict({.driverCuda = 13000, .gpus = {cards::a100}}).endsWith("TRUESTEP_BACKEND=cuda."));
        QVERIFY(verdict({.driverCuda = 12020, .gpus = {cards::a100}}).endsWith("TRUESTEP_BACKEND=cuda12."));
    }

    void cardsThatNoDriverLists()
    {
        const Hardware noDriver = cuda13Hardware({}, 0);
        const auto refusing = [](const char* error) { return Hardware{.driverCuda = 13000, .driverError = error}; };
        QCOMPARE(verdict(noDriver), "no card");
        QCOMPARE(verdict(refusing("CUDA_ERROR_NO_DEVICE")), "no card");
        VERIFY_CONTAINS(verdict(noDriver, {1}), "no_driver");
        VERIFY_CONTAINS(verdict(noDriver, {1, "0"}), "no_driver");
        VERIFY_CONTAINS(verdict(refusing("CUDA_ERROR_NO_DEVICE"), {1}), "driver_failed");
        VERIFY_CONTAINS(verdict(refusing("CUDA_ERROR_SYSTEM_DRIVER_MISMATCH")), "(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH)");
        VERIFY_CONTAINS(errorOf([&] { Devices::judge(noDriver, {1}).usableCard("cuda:0"); }), "not installed");

        for (const char* hiding : {"", "-1", "NoDevFiles"})
            QCOMPARE(verdict(refusing("CUDA_ERROR_NO_DEVICE"), {1, hiding}), "no card");
        QCOMPARE(verdict(noDriver, {1, ""}), "no card");
    }

    void onlyNvidiasDisplayControllersCount()
    {
        const Scratch bus;
        for (const auto& [slot, vendor, kind] : {std::tuple{"display", "0x10de", "0x030000"},
                                                 {"compute", "0x10de", "0x030200"},
                                                 {"passed", "0x10de", "0x030200"},
                                                 {"audio", "0x10de", "0x040300"},
                                                 {"other", "0x1002", "0x030000"}}) {
            bus.write(std::string(slot) + "/vendor", std::string(vendor) + "\n");
            bus.write(std::string(slot) + "/class", std::string(kind) + "\n");
        }
        fs::create_symlink("../drivers/vfio-pci", bus.path("passed/driver"));
        QCOMPARE(SystemGpus::find(bus.path()).onBus, 2);
        QCOMPARE(SystemGpus::find(bus.path("absent")).onBus, 0);
    }

    void cardsOfOneModelShareANotice()
    {
        const Devices devices = Devices::judge(cuda13Hardware({cards::v100, cards::a100, cards::p100, cards::v100}));
        const std::vector<Message> notices = devices.notices("any");
        QCOMPARE(notices.size(), 2);
        VERIFY_CONTAINS(text(notices[0].text()), "Tesla V100 (cuda:0, cuda:3) cannot be used, and is left out.");
        QVERIFY(devices.notices("cpu").empty() && devices.notices("cuda:1").empty());
    }

    void theOldestCardSetsThePrecision()
    {
        QCOMPARE(precisionFor({cards::a100}), "bf16");
        QCOMPARE(precisionFor({cards::rtx4090, cards::t4}), "fp16");
        QCOMPARE(precisionFor({cards::v100}), "fp16");
        QCOMPARE(precisionFor({cards::p100}), "fp32");
        QCOMPARE(precisionFor({cards::t4}, "fp32"), "fp32");
        QCOMPARE(precisionFor({cards::a100, cards::k80}), "bf16");
        VERIFY_CONTAINS(errorOf([] { precisionFor({cards::rtx4090, cards::t4}, "bf16"); }), "Tesla T4 has no bf16");
    }
};

const Suite<DevicesTest> devicesSuite("devices");
#include "devices_test.moc"
