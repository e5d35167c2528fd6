type Names = Record<'en' | 'zh', readonly string[]>;

/** Indexed by gem - 1; a row per family. */
// prettier-ignore
export const GEM_NAMES: Names = {
  en: [
    'Ruby', 'Emerald', 'Sapphire', 'Diamond', 'Topaz', 'Amethyst',
    'Jade', 'Moonstone', 'Carnelian', 'Rose quartz', 'Lapis lazuli', 'Fluorite',
    'Turquoise', 'Garnet', 'Citrine', 'Tanzanite', 'Peridot', 'Pearl',
    'Aquamarine', 'Kunzite', 'Tsavorite', 'Spinel', 'Onyx', 'Amber',
    'Celestine', 'Agate', 'Tiger’s eye', 'Tourmaline', 'Malachite', 'Iolite',
    'Chrysocolla', 'Heliodor', 'Jasper', 'Azurite', 'Alexandrite',
  ],
  zh: [
    '红宝石', '祖母绿', '蓝宝石', '钻石', '黄玉', '紫水晶',
    '翡翠', '月光石', '红玉髓', '粉晶', '青金石', '萤石',
    '绿松石', '石榴石', '黄水晶', '坦桑石', '橄榄石', '珍珠',
    '海蓝宝石', '紫锂辉石', '沙弗莱石', '尖晶石', '缟玛瑙', '琥珀',
    '天青石', '玛瑙', '虎眼石', '碧玺', '孔雀石', '堇青石',
    '硅孔雀石', '金绿柱石', '红碧玉', '蓝铜矿', '变石',
  ],
};

/** In the order of the cities that bring them: Xi'an to Cairo. */
export const FAMILY_NAMES: Names = {
  en: [
    'Imperial Jewels',
    'Grotto Treasures',
    'Stargazer’s Stones',
    'Garden Gems',
    'Canyon Crystals',
    'Pharaoh’s Amulets',
  ],
  zh: ['长安御宝', '石窟奇珍', '观星灵石', '花园瑰宝', '峡谷晶石', '法老护符'],
};
