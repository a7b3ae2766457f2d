// Positron range in water by Geant4: the reference for IsotopeTest. Each isotope decays at the origin, and each of its
// positrons is followed to where it annihilates. Run it with bench/positron-range.sh.
#include <G4Box.hh>
#include <G4EmStandardPhysics_option4.hh>
#include <G4DecayPhysics.hh>
#include <G4Event.hh>
#include <G4HadronicParameters.hh>
#include <G4IonTable.hh>
#include <G4LogicalVolume.hh>
#include <G4NistManager.hh>
#include <G4PVPlacement.hh>
#include <G4Positron.hh>
#include <G4RadioactiveDecayPhysics.hh>
#include <G4RunManager.hh>
#include <G4SystemOfUnits.hh>
#include <G4UserStackingAction.hh>
#include <G4UserTrackingAction.hh>
#include <G4VModularPhysicsList.hh>
#include <G4VUserDetectorConstruction.hh>
#include <G4VUserPrimaryGeneratorAction.hh>
#include <cstdio>

namespace {
struct Isotope {
  const char* name;
  int protons;
  int nucleons;
};

struct Sums {
  long decays = 0;
  long positrons = 0;
  double distance = 0;
  double square = 0;
};

G4ParticleDefinition* nucleus;
Sums sums;

struct Water : G4VUserDetectorConstruction {
  G4VPhysicalVolume* Construct() override {
    auto* water = G4NistManager::Instance()->FindOrBuildMaterial("G4_WATER");
    auto* box = new G4LogicalVolume(new G4Box("water", m, m, m), water, "water");
    return new G4PVPlacement(nullptr, {}, box, "water", nullptr, false, 0);
  }
};

struct Decays : G4VUserPrimaryGeneratorAction {
  void GeneratePrimaries(G4Event* event) override {
    auto* vertex = new G4PrimaryVertex(0, 0, 0, 0);
    vertex->SetPrimary(new G4PrimaryParticle(nucleus, 0, 0, 0));
    event->AddPrimaryVertex(vertex);
    sums.decays++;
  }
};

struct OnlyPositrons : G4UserStackingAction {
  G4ClassificationOfNewTrack ClassifyNewTrack(const G4Track* track) override {
    return track->GetParentID() == 0 || track->GetDefinition() == G4Positron::Definition() ? fUrgent : fKill;
  }
};

struct Ends : G4UserTrackingAction {
  void PostUserTrackingAction(const G4Track* track) override {
    if (track->GetDefinition() == G4Positron::Definition()) {
      sums.positrons++;
      sums.distance += track->GetPosition().mag() / mm;
      sums.square += track->GetPosition().mag2() / mm2;
    }
  }
};
}  // namespace

int main() {
  G4RunManager run;
  auto* physics = new G4VModularPhysicsList;
  physics->RegisterPhysics(new G4EmStandardPhysics_option4(0));
  physics->RegisterPhysics(new G4DecayPhysics(0));
  physics->RegisterPhysics(new G4RadioactiveDecayPhysics(0));
  run.SetUserInitialization(new Water);
  run.SetUserInitialization(physics);
  run.SetUserAction(new Decays);
  run.SetUserAction(new OnlyPositrons);
  run.SetUserAction(new Ends);
  run.Initialize();
  for (Isotope isotope : {Isotope{"F-18", 9, 18}, {"C-11", 6, 11}, {"N-13", 7, 13}, {"O-15", 8, 15},
                          {"Ga-68", 31, 68}, {"Cu-64", 29, 64}, {"Rb-82", 37, 82}, {"Zr-89", 40, 89}}) {
    nucleus = G4IonTable::GetIonTable()->GetIon(isotope.protons, isotope.nucleons, 0);
    sums = {};
    while (sums.positrons < 20000) {
      run.BeamOn(2000);
    }
    std::printf("%s: half-life %.2f s, %.3f positrons a decay, mean range %.3f mm, RMS along an axis %.3f mm\n",
                isotope.name, nucleus->GetPDGLifeTime() * std::log(2) / s, 1.0 * sums.positrons / sums.decays,
                sums.distance / sums.positrons, std::sqrt(sums.square / sums.positrons / 3));
  }
}
