/** The picture on each achievement's badge. */
import Anchor from "@lucide/svelte/icons/anchor";
import Armchair from "@lucide/svelte/icons/armchair";
import BicepsFlexed from "@lucide/svelte/icons/biceps-flexed";
import Blend from "@lucide/svelte/icons/blend";
import BookOpenCheck from "@lucide/svelte/icons/book-open-check";
import Brain from "@lucide/svelte/icons/brain";
import CakeSlice from "@lucide/svelte/icons/cake-slice";
import Camera from "@lucide/svelte/icons/camera";
import Castle from "@lucide/svelte/icons/castle";
import CloudRain from "@lucide/svelte/icons/cloud-rain";
import Club from "@lucide/svelte/icons/club";
import Coffee from "@lucide/svelte/icons/coffee";
import Crosshair from "@lucide/svelte/icons/crosshair";
import Crown from "@lucide/svelte/icons/crown";
import Dog from "@lucide/svelte/icons/dog";
import DoorOpen from "@lucide/svelte/icons/door-open";
import Droplets from "@lucide/svelte/icons/droplets";
import Eclipse from "@lucide/svelte/icons/eclipse";
import Eraser from "@lucide/svelte/icons/eraser";
import EyeOff from "@lucide/svelte/icons/eye-off";
import Feather from "@lucide/svelte/icons/feather";
import Flag from "@lucide/svelte/icons/flag";
import Flame from "@lucide/svelte/icons/flame";
import FlameKindling from "@lucide/svelte/icons/flame-kindling";
import Footprints from "@lucide/svelte/icons/footprints";
import Gem from "@lucide/svelte/icons/gem";
import Gift from "@lucide/svelte/icons/gift";
import GraduationCap from "@lucide/svelte/icons/graduation-cap";
import Grid2x2 from "@lucide/svelte/icons/grid-2x2";
import Hand from "@lucide/svelte/icons/hand";
import Handshake from "@lucide/svelte/icons/handshake";
import Hash from "@lucide/svelte/icons/hash";
import HeartCrack from "@lucide/svelte/icons/heart-crack";
import HeartHandshake from "@lucide/svelte/icons/heart-handshake";
import HeartPulse from "@lucide/svelte/icons/heart-pulse";
import Hexagon from "@lucide/svelte/icons/hexagon";
import House from "@lucide/svelte/icons/house";
import Landmark from "@lucide/svelte/icons/landmark";
import MailCheck from "@lucide/svelte/icons/mail-check";
import Medal from "@lucide/svelte/icons/medal";
import Megaphone from "@lucide/svelte/icons/megaphone";
import MessageCircle from "@lucide/svelte/icons/message-circle";
import Moon from "@lucide/svelte/icons/moon";
import MoonStar from "@lucide/svelte/icons/moon-star";
import Mountain from "@lucide/svelte/icons/mountain";
import Orbit from "@lucide/svelte/icons/orbit";
import Origami from "@lucide/svelte/icons/origami";
import PackageOpen from "@lucide/svelte/icons/package-open";
import PartyPopper from "@lucide/svelte/icons/party-popper";
import Puzzle from "@lucide/svelte/icons/puzzle";
import Repeat from "@lucide/svelte/icons/repeat";
import Rocket from "@lucide/svelte/icons/rocket";
import RockingChair from "@lucide/svelte/icons/rocking-chair";
import RotateCw from "@lucide/svelte/icons/rotate-cw";
import SatelliteDish from "@lucide/svelte/icons/satellite-dish";
import Scissors from "@lucide/svelte/icons/scissors";
import Scroll from "@lucide/svelte/icons/scroll";
import Shapes from "@lucide/svelte/icons/shapes";
import ShieldOff from "@lucide/svelte/icons/shield-off";
import Shirt from "@lucide/svelte/icons/shirt";
import Spade from "@lucide/svelte/icons/spade";
import Sparkles from "@lucide/svelte/icons/sparkles";
import Star from "@lucide/svelte/icons/star";
import Sun from "@lucide/svelte/icons/sun";
import Sword from "@lucide/svelte/icons/sword";
import Swords from "@lucide/svelte/icons/swords";
import Timer from "@lucide/svelte/icons/timer";
import Tornado from "@lucide/svelte/icons/tornado";
import TrendingUp from "@lucide/svelte/icons/trending-up";
import Triangle from "@lucide/svelte/icons/triangle";
import Trophy from "@lucide/svelte/icons/trophy";
import Umbrella from "@lucide/svelte/icons/umbrella";
import Undo2 from "@lucide/svelte/icons/undo-2";
import Users from "@lucide/svelte/icons/users";
import UsersRound from "@lucide/svelte/icons/users-round";
import VenetianMask from "@lucide/svelte/icons/venetian-mask";
import WandSparkles from "@lucide/svelte/icons/wand-sparkles";
import WavesHorizontal from "@lucide/svelte/icons/waves-horizontal";
import Zap from "@lucide/svelte/icons/zap";
import type { Icon } from "../../../ui/icon";

export const EMBLEMS: Record<string, Icon> = {
  tables_open: DoorOpen,
  clean_hands: Sparkles,
  first_smile: PartyPopper,
  icebreaker: HeartCrack,
  poisoned_gift: Gift,
  making_room: PackageOpen,
  close_shave: Scissors,
  toll_free_ace: Club,
  message_delivered: MailCheck,
  round_the_table: RotateCw,
  as_you_are: Shirt,
  drop_ballast: Anchor,
  four_corners: Grid2x2,
  last_word: MessageCircle,
  return_to_sender: Undo2,
  on_tiptoe: Footprints,
  spoilsport: CloudRain,
  maiden_moon: Moon,
  smoked_out: FlameKindling,
  aim_high: Crosshair,
  lightning_rod: Zap,
  no_escort: ShieldOff,
  just_thirteen: Spade,
  cardiology: HeartPulse,
  three_in_a_row: Hash,
  photo_finish: Camera,
  wire_to_wire: Flag,
  all_bark: Dog,
  bad_company: VenetianMask,
  a_regular: Coffee,
  unaided_moon: BicepsFlexed,
  paper_moon: Origami,
  round_trip: Repeat,
  cellar_to_attic: TrendingUp,
  on_the_ledge: Mountain,
  never_met_her: EyeOff,
  eclipse: Eclipse,
  one_each: CakeSlice,
  double_knockout: Swords,
  featherweight: Feather,
  golden_finish: Gem,
  hot_seat: Flame,
  red_rain: Umbrella,
  midnight_sun: Sun,
  blank_record: Scroll,
  spring_tide: WavesHorizontal,
  nothing_up_my_sleeve: WandSparkles,
  four_phases: Orbit,
  table_swept: Tornado,
  blink: Timer,
  games_100: Armchair,
  games_500: Landmark,
  wins_10: Medal,
  wins_50: Trophy,
  wins_250: Castle,
  moons_5: MoonStar,
  moons_25: Rocket,
  moons_100: SatelliteDish,
  clean_100: Droplets,
  clean_500: Hand,
  clean_2000: Star,
  beat_intermediate: GraduationCap,
  beat_expert: Sword,
  beat_master: Crown,
  good_company: Handshake,
  full_table: Users,
  bragging_rights: Megaphone,
  card_club: House,
  three_cornered: Triangle,
  big_family: UsersRound,
  hand_in_hand: HeartHandshake,
  honeymoon: Blend,
  old_partners: RockingChair,
  musical_chairs: Hexagon,
  puzzles_1: Puzzle,
  lesson_learned: Eraser,
  puzzles_25: BookOpenCheck,
  all_rounder: Shapes,
  puzzles_150: Brain,
};
