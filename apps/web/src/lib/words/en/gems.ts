export default {
  /** Indexed by gem - 1; a row per family. */
  // prettier-ignore
  names: [
    'Ruby', 'Emerald', 'Sapphire', 'Diamond', 'Topaz', 'Amethyst',
    'Jade', 'Moonstone', 'Carnelian', 'Rose quartz', 'Lapis lazuli', 'Fluorite',
    'Turquoise', 'Garnet', 'Citrine', 'Tanzanite', 'Peridot', 'Pearl',
    'Aquamarine', 'Kunzite', 'Tsavorite', 'Spinel', 'Onyx', 'Amber',
    'Celestine', 'Agate', 'Tiger’s eye', 'Tourmaline', 'Malachite', 'Iolite',
    'Chrysocolla', 'Heliodor', 'Jasper', 'Azurite', 'Alexandrite',
  ],
  /** In the order of the cities that bring them: Xi'an to Cairo. */
  families: [
    'Imperial Jewels',
    'Grotto Treasures',
    'Stargazer’s Stones',
    'Garden Gems',
    'Canyon Crystals',
    'Pharaoh’s Amulets',
  ],
};
