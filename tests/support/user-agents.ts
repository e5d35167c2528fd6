const APPLE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';

export const IPHONE = `${APPLE} Version/17.5 Mobile/15E148 Safari/604.1`;
export const WECHAT = `${APPLE} Mobile/15E148 MicroMessenger/8.0.49(0x18003137) NetType/WIFI`;
export const WINDOWS =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36';
