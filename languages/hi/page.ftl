language-name = हिन्दी
language-direction = ltr
description = ज़ीरो-काटा (टिक-टैक-टो) खेलो: आपस में, कंप्यूटर के साथ, या लिंक भेजकर दोस्त के साथ।
needs-javascript = इस खेल को JavaScript चाहिए, जो इस ब्राउज़र में बंद है।
needs-webassembly = इस खेल को WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
could-not-load = खेल लोड नहीं हो सका। कनेक्शन जाँचो, फिर पेज रीलोड करो।
