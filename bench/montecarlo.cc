// A Biograph mCT in Geant4, set up as in GATE: solids for the phantom, blocks of LSO crystals, standard electromagnetic
// physics, energies added within a block, blurred and windowed, and a coincidence sorter. See docs/speed.md.
//
// usage: montecarlo image-quality|scatter positrons|photons DECAYS
// It prints one line of NAME=VALUE pairs. The CPU time leaves out Geant4's start.
#include <G4Box.hh>
#include <G4EmParameters.hh>
#include <G4EmStandardPhysics.hh>
#include <G4Event.hh>
#include <G4ExtrudedSolid.hh>
#include <G4Gamma.hh>
#include <G4LogicalVolume.hh>
#include <G4NistManager.hh>
#include <G4Orb.hh>
#include <G4PVPlacement.hh>
#include <G4PVReplica.hh>
#include <G4ParticleGun.hh>
#include <G4PhysicalConstants.hh>
#include <G4Positron.hh>
#include <G4RandomDirection.hh>
#include <G4RunManager.hh>
#include <G4Step.hh>
#include <G4SystemOfUnits.hh>
#include <G4Tubs.hh>
#include <G4UserEventAction.hh>
#include <G4UserSteppingAction.hh>
#include <G4VModularPhysicsList.hh>
#include <G4VUserDetectorConstruction.hh>
#include <G4VUserPrimaryGeneratorAction.hh>
#include <Randomize.hh>
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr int BLOCKS_AROUND = 48, BLOCKS_ALONG = 4, CRYSTALS = 13, MOST_RING_DIFFERENCE = 49;
constexpr double INNER_RADIUS = 421 * mm, DEPTH = 20 * mm, MEAN_DEPTH = 7 * mm, PITCH = 4 * mm, RING_PITCH = 4.054 * mm;
constexpr double LOW = 435 * keV, HIGH = 650 * keV, ENERGY_FWHM = 0.115, TIMING_FWHM = 0.555 * ns, WINDOW = 4.056 * ns;
constexpr double FWHM_PER_SIGMA = 2.35482, POSITRONS_PER_DECAY = 0.9686;
constexpr double SPHERES[] = {10 * mm, 13 * mm, 17 * mm, 22 * mm, 28 * mm, 37 * mm}, SPHERE_RATIO = 4;
constexpr double BODY_HALF_LENGTH = 90 * mm, BODY_Z = -20 * mm, LINE_Y = 45 * mm;

bool scatterPhantom;
bool positrons;
const G4LogicalVolume* crystalVolume;

G4Material* nist(const char* name) { return G4NistManager::Instance()->FindOrBuildMaterial(name); }

G4LogicalVolume* place(G4VSolid* solid, G4Material* material, G4LogicalVolume* mother, const G4ThreeVector& at = {}) {
  auto* volume = new G4LogicalVolume(solid, material, solid->GetName());
  new G4PVPlacement(nullptr, at, volume, solid->GetName(), mother, false, 0);
  return volume;
}

G4Tubs* rod(const char* name, double radius, double halfLength) {
  return new G4Tubs(name, 0, radius, halfLength, 0, twopi);
}

G4ThreeVector sphereCentre(int n) { return 57.2 * mm * G4ThreeVector(cos((n + 1) * pi / 3), sin((n + 1) * pi / 3), 0); }

// A half disc on a base with round corners, grown by a wall.
G4VSolid* body(const char* name, double wall) {
  std::vector<G4TwoVector> outline;
  auto arc = [&](double x, double radius, double from, double to, int steps, int first, int last) {
    for (int n = first; n <= last; n++) {
      double angle = from + (to - from) * n / steps;
      outline.emplace_back(x + (radius + wall) * cos(angle), 35 * mm + (radius + wall) * sin(angle));
    }
  };
  arc(0, 147 * mm, twopi, pi, 24, 0, 24);
  arc(-70 * mm, 77 * mm, pi, halfpi, 8, 1, 8);
  arc(70 * mm, 77 * mm, halfpi, 0, 8, 0, 7);
  return new G4ExtrudedSolid(name, outline, BODY_HALF_LENGTH + wall);
}

class Geometry : public G4VUserDetectorConstruction {
  G4VPhysicalVolume* Construct() override {
    auto* world = new G4LogicalVolume(new G4Box("world", 460 * mm, 460 * mm, 360 * mm), nist("G4_AIR"), "world");
    ring(world);
    if (scatterPhantom) {
      auto* polyethylene = G4NistManager::Instance()->BuildMaterialWithNewDensity("HDPE", "G4_POLYETHYLENE", 0.96 * g / cm3);
      auto* cylinder = place(rod("cylinder", 101.5 * mm, 350 * mm), polyethylene, world);
      place(rod("line", 1.6 * mm, 350 * mm), nist("G4_WATER"), cylinder, {0, LINE_Y, 0});
    } else {
      auto* shell = place(body("shell", 3 * mm), nist("G4_PLEXIGLASS"), world, {0, 0, BODY_Z});
      auto* water = place(body("water", 0), nist("G4_WATER"), shell);
      auto* lung = G4NistManager::Instance()->BuildMaterialWithNewDensity("lung", "G4_WATER", 0.3 * g / cm3);
      place(rod("lung", 25 * mm, BODY_HALF_LENGTH), lung, water);
      for (int n = 0; n < 6; n++) {
        auto at = sphereCentre(n) - G4ThreeVector(0, 0, BODY_Z);
        auto* wall = place(new G4Orb("wall", SPHERES[n] / 2 + 1 * mm), nist("G4_PLEXIGLASS"), water, at);
        place(new G4Orb("sphere", SPHERES[n] / 2), nist("G4_WATER"), wall);
      }
    }
    return new G4PVPlacement(nullptr, {}, world, "world", nullptr, false, 0);
  }

  static void ring(G4LogicalVolume* world) {
    auto* lso = G4NistManager::Instance()->ConstructNewMaterial(
        "LSO", std::vector<G4String>{"Lu", "Si", "O"}, std::vector<G4int>{2, 1, 5}, 7.4 * g / cm3);
    auto box = [&](const char* name, int across, int along) {
      return new G4LogicalVolume(new G4Box(name, DEPTH / 2, across * PITCH / 2, along * RING_PITCH / 2), lso, name);
    };
    auto *block = box("block", CRYSTALS, CRYSTALS), *row = box("row", CRYSTALS, 1), *crystal = box("crystal", 1, 1);
    new G4PVReplica("row", row, block, kZAxis, CRYSTALS, RING_PITCH);
    new G4PVReplica("crystal", crystal, row, kYAxis, CRYSTALS, PITCH);
    crystalVolume = crystal;
    auto* gantry = place(new G4Tubs("gantry", INNER_RADIUS - 1 * mm, 445 * mm, 115 * mm, 0, twopi), nist("G4_AIR"), world);
    for (int n = 0; n < BLOCKS_AROUND * BLOCKS_ALONG; n++) {
      double z = (n / BLOCKS_AROUND - (BLOCKS_ALONG - 1) / 2.0) * (CRYSTALS + 1) * RING_PITCH;
      auto pose = G4RotateZ3D(twopi * n / BLOCKS_AROUND) * G4Translate3D(INNER_RADIUS + DEPTH / 2, 0, z);
      new G4PVPlacement(pose, block, "block", gantry, false, n);
    }
  }
};

class Physics : public G4VModularPhysicsList {
 public:
  Physics() {
    SetVerboseLevel(0);
    RegisterPhysics(new G4EmStandardPhysics(0));
    // With photons alone, no electron needs following: the long cut leaves most energy where it is lost.
    SetDefaultCutValue(positrons ? 1 * mm : 100 * mm);
    G4EmParameters::Instance()->SetApplyCuts(!positrons);
  }
};

class Source : public G4VUserPrimaryGeneratorAction {
  G4ParticleGun gun;

  static double activity(const G4ThreeVector& at) {
    double y = at.y() - 35 * mm;
    bool inside = y < 0 ? hypot(at.x(), y) < 147 * mm : hypot(std::max(0., fabs(at.x()) - 70 * mm), y) < 77 * mm;
    for (int n = 0; n < 6; n++) {
      double beyond = (at - sphereCentre(n)).mag() - SPHERES[n] / 2;
      if (beyond < 1 * mm) return beyond < 0 ? SPHERE_RATIO : 0;
    }
    return inside && at.perp() > 25 * mm ? 1 : 0;
  }

  static double within(double half) { return half * (2 * G4UniformRand() - 1); }

  static G4ThreeVector position() {
    for (;;) {
      if (scatterPhantom) {
        G4ThreeVector at(within(1.6 * mm), within(1.6 * mm), within(350 * mm));
        if (at.perp() < 1.6 * mm) return at + G4ThreeVector(0, LINE_Y, 0);
      } else {
        G4ThreeVector at(within(147 * mm), within(112 * mm), BODY_Z + within(BODY_HALF_LENGTH));
        if (SPHERE_RATIO * G4UniformRand() < activity(at)) return at;
      }
    }
  }

  // Fluorine-18's allowed spectrum, with the non-relativistic Fermi function of oxygen. It stays below 0.85.
  static double positronEnergy() {
    const double end = 633.5 * keV / electron_mass_c2;
    for (;;) {
      double kinetic = end * G4UniformRand(), total = 1 + kinetic, momentum = sqrt(total * total - 1);
      double eta = twopi * 8 * fine_structure_const * total / momentum;
      if (0.85 * G4UniformRand() < eta / expm1(eta) * momentum * total * pow(end - kinetic, 2)) {
        return kinetic * electron_mass_c2;
      }
    }
  }

  void GeneratePrimaries(G4Event* event) override {
    G4ThreeVector direction = G4RandomDirection();
    gun.SetParticleDefinition(positrons ? static_cast<G4ParticleDefinition*>(G4Positron::Definition()) : G4Gamma::Definition());
    gun.SetParticleEnergy(positrons ? positronEnergy() : electron_mass_c2);
    gun.SetParticlePosition(position());
    gun.SetParticleMomentumDirection(direction);
    gun.GeneratePrimaryVertex(event);
    if (!positrons) {
      gun.SetParticleMomentumDirection(-direction);
      gun.GeneratePrimaryVertex(event);
    }
  }
};

struct Single {
  double time;
  int event, block, across, along;
  bool scattered;

  int ring() const { return block / BLOCKS_AROUND * (CRYSTALS + 1) + along; }

  G4ThreeVector position() const {
    return G4ThreeVector(INNER_RADIUS + MEAN_DEPTH, (across - (CRYSTALS - 1) / 2.0) * PITCH, 0)
        .rotateZ(twopi * block / BLOCKS_AROUND);
  }
};

struct Pulse {
  double energy = 0, across = 0, along = 0, time = DBL_MAX;
};

std::map<int, Pulse> pulses;
bool scattered;
std::vector<Single> singles;

class Hits : public G4UserSteppingAction {
  void UserSteppingAction(const G4Step* step) override {
    const G4StepPoint *before = step->GetPreStepPoint(), *after = step->GetPostStepPoint();
    if (before->GetPhysicalVolume()->GetLogicalVolume() != crystalVolume) {
      scattered |= step->GetTrack()->GetDefinition() == G4Gamma::Definition() && before->GetKineticEnergy() > 500 * keV &&
                   before->GetMomentumDirection() != after->GetMomentumDirection();
    } else if (double energy = step->GetTotalEnergyDeposit(); energy > 0) {
      const G4VTouchable* crystal = before->GetTouchable();
      Pulse& pulse = pulses[crystal->GetCopyNumber(2)];
      pulse.energy += energy;
      pulse.across += energy * crystal->GetCopyNumber(0);
      pulse.along += energy * crystal->GetCopyNumber(1);
      pulse.time = std::min(pulse.time, after->GetGlobalTime());
    }
  }
};

// Each block's pulse goes to the crystal at its centroid.
class Digitiser : public G4UserEventAction {
  double clock = 0;

  void EndOfEventAction(const G4Event* event) override {
    const double activity = scatterPhantom ? 1e5 * becquerel : 5e7 * becquerel;
    clock += CLHEP::RandExponential::shoot(1 / (activity * POSITRONS_PER_DECAY));
    for (const auto& [block, pulse] : pulses) {
      double energy = G4RandGauss::shoot(pulse.energy, ENERGY_FWHM / FWHM_PER_SIGMA * sqrt(511 * keV * pulse.energy));
      if (energy > LOW && energy < HIGH) {
        double time = clock + G4RandGauss::shoot(pulse.time, TIMING_FWHM / FWHM_PER_SIGMA / sqrt(2));
        singles.push_back({time, event->GetEventID(), block, int(lround(pulse.across / pulse.energy)),
                           int(lround(pulse.along / pulse.energy)), scattered});
      }
    }
    pulses.clear();
    scattered = false;
  }
};

struct Counts {
  long trues = 0, scatter = 0, randoms = 0;
  // Within 120 mm of the axis; then by the distance from the line source: within 20 mm, and from 18 to 22 mm.
  long near = 0, nearScatter = 0, strip = 0, edges = 0;

  void add(const Single& a, const Single& b) {
    G4ThreeVector from = a.position(), along = (b.position() - from).unit();
    double offset = fabs(from.cross(along).z());
    if (a.block == b.block || along.mag2() == 0 || offset > 344 * mm || abs(a.ring() - b.ring()) > MOST_RING_DIFFERENCE) return;
    (a.event != b.event ? randoms : a.scattered ? scatter : trues)++;
    if (a.event == b.event && offset <= 120 * mm) {
      double miss = fabs((from - G4ThreeVector(0, LINE_Y, 0)).cross(along).z());
      near++;
      nearScatter += a.scattered;
      strip += miss <= 20 * mm;
      edges += fabs(miss - 20 * mm) <= 2 * mm;
    }
  }
};

Counts coincidences() {
  std::sort(singles.begin(), singles.end(), [](const Single& a, const Single& b) { return a.time < b.time; });
  Counts counts;
  for (size_t a = 0; a < singles.size(); a++) {
    for (size_t b = a + 1; b < singles.size() && singles[b].time - singles[a].time <= WINDOW / 2; b++) {
      counts.add(singles[a], singles[b]);
    }
  }
  return counts;
}

}  // namespace

int main(int count, char** given) {
  std::vector<std::string> args(given + 1, given + count);
  if (args.size() != 3 || (args[0] != "image-quality" && args[0] != "scatter") ||
      (args[1] != "positrons" && args[1] != "photons") || !(atof(given[3]) >= 1e3 && atof(given[3]) <= 2e9)) {
    fprintf(stderr, "usage: %s image-quality|scatter positrons|photons DECAYS (1e3 to 2e9)\n", given[0]);
    return 2;
  }
  scatterPhantom = args[0] == "scatter";
  positrons = args[1] == "positrons";
  double decays = atof(given[3]);

  G4RunManager manager;
  manager.SetUserInitialization(new Geometry);
  manager.SetUserInitialization(new Physics);
  manager.SetUserAction(new Source);
  manager.SetUserAction(new Hits);
  manager.SetUserAction(new Digitiser);
  manager.Initialize();
  manager.BeamOn(1);  // Builds the physics tables.
  singles.clear();

  clock_t start = clock();
  manager.BeamOn(lround(decays * POSITRONS_PER_DECAY));
  Counts counts = coincidences();
  printf("cpu_s=%.3f decays=%.0f singles=%zu trues=%ld scatter=%ld randoms=%ld", double(clock() - start) / CLOCKS_PER_SEC,
         decays, singles.size(), counts.trues, counts.scatter, counts.randoms);
  if (scatterPhantom) {
    // The edges are 8 mm wide in all, and the strip is 40 mm.
    printf(" within_12_cm=%ld labelled_fraction=%.4f strip_fraction=%.4f", counts.near, double(counts.nearScatter) / counts.near,
           1 - (counts.strip - 5.0 * counts.edges) / counts.near);
  }
  printf("\n");
}
