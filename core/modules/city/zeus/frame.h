#pragma once

#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {

/// The rules that one frame applies to a city. Only ZeusRun uses it.
class ZeusRun::Frame {
public:
    Frame(ZeusRun& city, Tick now, Recorder& recorder, VisitObserver* observer);

    /// Runs the frame whose number the city has.
    void run();

    /// Gives a walker that stands on a tile centre its next heading, as its phase demands.
    void findWay(Walker& walker);

private:
    const WalkerType& typeOf(const Walker& walker) const { return m_types[walker.type]; }
    bool isServing() const { return !m_city.m_cyclesLeft.empty(); }

    void startCycle();
    void reportLapses(int service);
    void sendWalkers();
    void send(int spawner, std::optional<int> venue);
    int fewestShowDays(int service);
    std::optional<int> chooseVenue(int school);
    NearVenues findVenues(const WalkerSpawner& school, int tiles);

    void walk(std::span<const std::uint32_t> due);
    void prefetch(std::span<const std::uint32_t> due) const;
    void step(Walker& walker);
    void patrol(Walker& walker);
    void reachCentreOnPatrol(Walker& walker);
    void chooseWayOnPatrol(Walker& walker, bool leaving);
    void noteTurnAround(Walker& walker);
    void hopHomeward(Walker& walker);
    void travel(Walker& walker);
    void followRoute(Walker& walker);
    bool planRoute(Walker& walker, Node goal);

    void stepToNextTile(Walker& walker);
    void visit(const Walker& walker);
    void serve(const Walker& walker);
    void mark(const Walker& walker);
    void retire(Walker& walker, const EventKind& event);
    void report(const Walker& walker, const EventKind& event);

    ZeusRun& m_city;
    const CityGraph& m_graph;
    const RoadGraph& m_roads;
    std::span<const WalkerType> m_types;
    std::span<const ServiceType> m_services;
    Tick m_now;
    Recorder& m_recorder;
    VisitObserver* m_observer;
    /// By service, once asked for. No venue's days change while walkers are being sent.
    std::vector<std::optional<int>> m_fewestShowDays;
};

inline void ZeusRun::Frame::visit(const Walker& walker)
{
    if (isServing()) {
        serve(walker);
    }
    if (m_observer != nullptr) {
        m_observer->onVisit({walker.spawner, walker.serial, walker.node,
                             walker.phase == Phase::Travelling ? 0 : walker.steps + 1});
    }
}

} // namespace roam::zeus
