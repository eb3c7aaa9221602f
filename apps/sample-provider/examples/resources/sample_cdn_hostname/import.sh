terraform import sample_cdn_hostname.shop CDN_ID/shop.example.com
